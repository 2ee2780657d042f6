//! ResNet-18 for inference, from weights under torchvision's and timm's names.

use anyhow::{Context, Result, ensure};
use cupola_blas::MatmulPlan;
use cupola_dnn::*;
use safetensors::{Dtype, SafeTensors};

/// A convolution with its batch normalisation folded in.
struct Layer<T> {
    weight: Array<T>,
    bias: Array<T>,
    options: ConvOptions,
}

struct Block<T> {
    first: Layer<T>,
    second: Layer<T>,
    shortcut: Option<Layer<T>>,
}

pub(crate) struct Network<T> {
    stem: Layer<T>,
    blocks: Vec<Block<T>>,
    classifier: [Array<T>; 2],
}

struct Weights<'a> {
    stream: &'a Stream,
    file: SafeTensors<'a>,
}

impl Weights<'_> {
    fn array(&self, name: &str) -> Result<Array<f32>> {
        let tensor = self.file.tensor(name)?;
        ensure!(tensor.dtype() == Dtype::F32, "{name} is {}, and must be F32", tensor.dtype());
        let values: Vec<_> =
            tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        Ok(Array::from_slice(self.stream, &values, tensor.shape())?)
    }

    fn rounded<T: DnnFloat>(&self, array: &ArrayRef<f32>) -> Result<Array<T>> {
        Ok(array.expr().cast().eval_into(self.stream, Uninit::like(self.stream, array)?)?)
    }

    fn layer<T: DnnFloat>(&self, conv: &str, norm: &str, stride: usize) -> Result<Layer<T>> {
        let weight = channels_last(self.stream, &self.array(&format!("{conv}.weight"))?)?;
        let [scale, shift, mean, var] = ["weight", "bias", "running_mean", "running_var"]
            .map(|part| self.array(&format!("{norm}.{part}")));
        let (scale, shift) = (scale?, shift?);
        let affine = BatchNormOptions::new().weight(&scale).bias(&shift);
        let FusedConv { weight, bias, .. } =
            fuse_conv_bn_weights(self.stream, &weight, None, &mean?, &var?, &affine)?;
        let options =
            ConvOptions::new().stride(stride).padding(weight.shape()[weight.rank() - 1] / 2);
        Ok(Layer { weight: self.rounded(&weight)?, bias: self.rounded(&bias)?, options })
    }

    fn block<T: DnnFloat>(&self, stage: usize, number: usize) -> Result<Block<T>> {
        let name = |part: &str| format!("layer{stage}.{number}.{part}");
        let shrinks = stage > 1 && number == 0;
        Ok(Block {
            first: self.layer(&name("conv1"), &name("bn1"), 1 + usize::from(shrinks))?,
            second: self.layer(&name("conv2"), &name("bn2"), 1)?,
            shortcut: shrinks
                .then(|| self.layer(&name("downsample.0"), &name("downsample.1"), 2))
                .transpose()?,
        })
    }
}

impl<T: DnnFloat> Layer<T> {
    fn run(
        &self,
        stream: &Stream,
        x: &ArrayRef<T>,
        epilogue: Epilogue<'_, T>,
    ) -> cupola_dnn::Result<Array<T>> {
        conv(stream, x, &self.weight, epilogue.bias(&self.bias), &self.options)
    }
}

impl<T: DnnFloat> Network<T> {
    pub(crate) fn load(stream: &Stream, safetensors: &[u8]) -> Result<Self> {
        let file = SafeTensors::deserialize(safetensors).context("this is no safetensors file")?;
        let weights = Weights { stream, file };
        let [weight, bias] =
            ["fc.weight", "fc.bias"].map(|name| weights.rounded(&weights.array(name)?));
        Ok(Self {
            stem: weights.layer("conv1", "bn1", 2)?,
            blocks: (0..8).map(|i| weights.block(1 + i / 2, i % 2)).collect::<Result<_>>()?,
            classifier: [weight?, bias?],
        })
    }

    /// `images` is `[batch, 3, height, width]`.
    pub(crate) fn logits(
        &self,
        stream: &Stream,
        images: &ArrayRef<T>,
    ) -> cupola_dnn::Result<Array<T>> {
        let relu = Epilogue::new().activation(Activation::Relu);
        let x = self.stem.run(stream, images, relu)?;
        let mut x = max_pool(stream, &x, &PoolOptions::new(3).stride(2).padding(1))?;
        for Block { first, second, shortcut } in &self.blocks {
            let shortcut = shortcut.as_ref().map(|layer| layer.run(stream, &x, Epilogue::new()));
            let (shortcut, inner) = (shortcut.transpose()?, first.run(stream, &x, relu)?);
            x = second.run(stream, &inner, relu.residual(shortcut.as_ref().unwrap_or(&x)))?;
        }
        let features = adaptive_avg_pool(stream, &x, 1)?.into_shape(&x.shape()[..2])?;
        let [weight, bias] = &self.classifier;
        MatmulPlan::<T>::new().run(stream, &features, &weight.t(), Some(bias))
    }
}
