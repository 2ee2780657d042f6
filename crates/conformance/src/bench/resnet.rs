//! ResNet-18 with random weights, whose batch normalisations are folded into its convolutions.

use anyhow::Result;
use cupola_blas::MatmulPlan;
use cupola_dnn::*;

use super::{
    CUPOLA, Trial,
    data::{Expected, check_samples, random},
};

const CLASSES: usize = 1000;

struct Layer<T> {
    weight: Array<T>,
    bias: Array<T>,
    options: ConvOptions,
}

/// Two layers, and any shortcut past them.
type Block<T> = ([Layer<T>; 2], Option<Layer<T>>);

struct Network<T> {
    stem: Layer<T>,
    blocks: Vec<Block<T>>,
    head: Layer<T>,
}

impl<T: DnnFloat> Layer<T> {
    /// Its values are those of `f16`, and keep the activations near 1.
    fn new(
        stream: &Stream,
        [filters, channels, kernel, stride]: [usize; 4],
        seed: u64,
    ) -> Result<Self> {
        let scaled = |shape: &[usize], by: f32| {
            let (values, _) = random::<f32>(stream, shape, seed)?;
            anyhow::Ok((values.expr() * by).cast::<f16>().cast().eval(stream)?)
        };
        let weight = scaled(
            &[filters, kernel, kernel, channels],
            ((channels * kernel * kernel) as f32).sqrt().recip(),
        )?;
        let options = ConvOptions::new().stride(stride).padding(kernel / 2).benchmark(true);
        Ok(Self {
            weight: weight.into_permute([0, 3, 1, 2])?,
            bias: scaled(&[filters], 0.1)?,
            options,
        })
    }

    fn run(
        &self,
        stream: &Stream,
        x: &ArrayRef<T>,
        epilogue: Epilogue<'_, T>,
    ) -> cupola_core::Result<Array<T>> {
        conv(stream, x, &self.weight, epilogue.bias(&self.bias), &self.options)
    }
}

impl<T: DnnFloat> Network<T> {
    fn new(stream: &Stream) -> Result<Self> {
        let mut seeds = 2..;
        let mut layer = |sizes| Layer::new(stream, sizes, seeds.next().unwrap_or(0));
        let mut blocks = Vec::new();
        for widths in [64, 64, 64, 128, 128, 256, 256, 512, 512].windows(2) {
            let (from, to) = (widths[0], widths[1]);
            let shortcut = (to > from).then(|| layer([to, from, 1, 2])).transpose()?;
            blocks.push(([layer([to, from, 3, to / from])?, layer([to, to, 3, 1])?], shortcut));
        }
        Ok(Self { stem: layer([64, 3, 7, 2])?, blocks, head: layer([CLASSES, 512, 1, 1])? })
    }

    fn logits(&self, stream: &Stream, image: &ArrayRef<T>) -> cupola_core::Result<Array<T>> {
        let relu = Epilogue::new().activation(Activation::Relu);
        let mut x = max_pool(
            stream,
            &self.stem.run(stream, image, relu)?,
            &PoolOptions::new(3).stride(2).padding(1),
        )?;
        for ([first, second], shortcut) in &self.blocks {
            let shortcut = shortcut
                .as_ref()
                .map(|layer| layer.run(stream, &x, Epilogue::new()))
                .transpose()?;
            x = second.run(
                stream,
                &first.run(stream, &x, relu)?,
                relu.residual(shortcut.as_ref().unwrap_or(&x)),
            )?;
        }
        let (features, weight) =
            (adaptive_avg_pool(stream, &x, 1)?, self.head.weight.reshape([CLASSES, 512])?);
        MatmulPlan::<T>::new().run(
            stream,
            &features.reshape([1, 512])?,
            &weight.t(),
            Some(&self.head.bias),
        )
    }
}

pub(super) fn recorded(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, side) = (trial.stream, trial.size(224, 64));
    let (image, network) = (
        random::<f16>(stream, &[1, side, side, 3], 1)?.0.into_permute([0, 3, 1, 2])?,
        Network::new(stream)?,
    );
    // This call times the engines, which a recording cannot.
    network.logits(stream, &image)?;
    let (mut graph, logits) = stream.record(|stream| network.logits(stream, &image))?;
    trial.time(CUPOLA, || graph.replay(stream))?;

    let host = &Device::host().stream()?;
    let image =
        Array::from_slice(host, &image.to_vec(stream)?, image.shape())?.expr().cast().eval(host)?;
    let expected = Network::<f32>::new(host)?.logits(host, &image)?.to_vec(host)?;
    let largest = expected.iter().fold(0f32, |most, x| most.max(x.abs()));
    check_samples(stream, &logits, &[1, CLASSES], |at| Expected {
        value: expected[at].into(),
        tolerance: f64::from(largest) / 200.0,
    })
}
