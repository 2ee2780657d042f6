//! Seeded random calls against PyTorch, forward and backward, on the best device.

use std::{collections::BTreeMap, env, fs, path::Path, process::Command};

use anyhow::{Context, Result, bail, ensure};
use cupola_dnn::*;
use rayon::prelude::*;
use safetensors::SafeTensors;
use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Options {
    layer: String,
    is_permuted: bool,
    kernel_size: Vec<usize>,
    stride: Vec<usize>,
    padding: Vec<usize>,
    dilation: Option<Vec<usize>>,
    output_padding: Option<Vec<usize>>,
    output_size: Vec<usize>,
    groups: usize,
    ceil_mode: bool,
    count_include_pad: bool,
    axis: isize,
    training: bool,
    label_smoothing: f32,
    reduction: String,
    hiding: String,
}

struct Call<'a> {
    stream: &'a Stream,
    file: SafeTensors<'a>,
    options: Options,
    /// The largest error so far, relative to its array's largest element.
    worst: std::cell::Cell<f32>,
}

impl Call<'_> {
    fn stored(&self, name: &str) -> Result<Array<f32>> {
        let tensor = self.file.tensor(name)?;
        let values: Vec<_> =
            tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        Ok(Array::from_slice(self.stream, &values, tensor.shape())?)
    }

    fn input<T: Element>(&self, name: &str) -> Result<Array<T>> {
        let stored = self.stored(name)?;
        let mut order: Vec<_> = (0..stored.rank()).collect();
        match self.options.is_permuted && stored.rank() > 2 {
            true if self.options.layer == "attention" => order.swap(1, 2),
            true => order[1..].rotate_left(1),
            false => (),
        }
        Ok(stored
            .expr()
            .cast()
            .eval_into(self.stream, Uninit::with_order(self.stream, stored.shape(), order)?)?)
    }

    fn compare<T: Element>(&self, name: &str, got: &ArrayRef<T>) -> Result<()> {
        let (expected, stream) = (self.stored(name)?, self.stream);
        ensure!(got.shape() == expected.shape(), "{name} is {got:?}, and PyTorch's {expected:?}");
        let (got, expected) =
            (got.expr().cast::<f32>().eval(stream)?.to_vec(stream)?, expected.to_vec(stream)?);
        let errors = got
            .iter()
            .zip(&expected)
            .map(|(got, expected)| if got == expected { 0.0 } else { (got - expected).abs() });
        // Inputs are near 1, so a result that is 0 by symmetry is held to that.
        let largest =
            expected.iter().map(|x| x.abs()).filter(|x| x.is_finite()).fold(0.0, f32::max);
        let error =
            errors.max_by(f32::total_cmp).unwrap() / if largest < 1e-9 { 1.0 } else { largest };
        ensure!(error.is_finite(), "{name} is not finite");
        self.worst.set(self.worst.get().max(error));
        Ok(())
    }

    fn run<T: DnnFloat>(&self) -> Result<()> {
        match &*self.options.layer {
            "attention" => self.attention::<T>(),
            "cross_entropy" => self.cross_entropy::<T>(),
            "conv" | "conv_transpose" => self.conv::<T>(),
            "layer_norm" | "rms_norm" | "batch_norm" => self.norm::<T>(),
            _ => self.without_parameters::<T>(),
        }
    }

    fn without_parameters<T: DnnFloat>(&self) -> Result<()> {
        let (s, o, x, grad) =
            (self.stream, &self.options, &self.input::<T>("x")?, &self.input("grad")?);
        let pool = &PoolOptions::new(&o.kernel_size[..])
            .stride(&o.stride[..])
            .padding(&o.padding[..])
            .dilation(o.dilation.as_deref().unwrap_or(&[1]))
            .ceil_mode(o.ceil_mode)
            .count_include_pad(o.count_include_pad);
        let output = &self.input("result")?;
        let (y, dx) = match &*o.layer {
            "max_pool" => (max_pool(s, x, pool), max_pool_backward(s, grad, x, pool)),
            "avg_pool" => (avg_pool(s, x, pool), avg_pool_backward(s, grad, x.shape(), pool)),
            "adaptive_avg_pool" => (
                adaptive_avg_pool(s, x, &o.output_size[..]),
                adaptive_avg_pool_backward(s, grad, x.shape()),
            ),
            "softmax" => (softmax(s, x, o.axis), softmax_backward(s, grad, output, o.axis)),
            "log_softmax" => {
                (log_softmax(s, x, o.axis), log_softmax_backward(s, grad, output, o.axis))
            }
            "relu" => (relu(s, x), relu_backward(s, grad, x)),
            "gelu" => (gelu(s, x), gelu_backward(s, grad, x)),
            "gelu_tanh" => (gelu_tanh(s, x), gelu_tanh_backward(s, grad, x)),
            "silu" => (silu(s, x), silu_backward(s, grad, x)),
            "sigmoid" => (sigmoid(s, x), sigmoid_backward(s, grad, output)),
            "tanh" => (tanh(s, x), tanh_backward(s, grad, output)),
            other => bail!("{other} is unknown"),
        };
        self.compare("result", &y?).and(self.compare("dx", &dx?))
    }

    fn conv<T: DnnFloat>(&self) -> Result<()> {
        let [x, weight, bias, grad] =
            ["x", "weight", "bias", "grad"].map(|name| self.input::<T>(name));
        let (s, o, x, weight, bias, grad) =
            (self.stream, &self.options, &x?, &weight?, &bias?, &grad?);
        let options = &ConvOptions::new()
            .stride(&o.stride[..])
            .padding(&o.padding[..])
            .dilation(o.dilation.as_deref().unwrap_or(&[1]))
            .output_padding(o.output_padding.as_deref().unwrap_or(&[0]))
            .groups(o.groups);
        let turn = usize::from(o.output_padding.is_some());
        self.compare(
            "result",
            &[conv, conv_transpose][turn](s, x, weight, Epilogue::new().bias(bias), options)?,
        )?;
        self.compare(
            "dx",
            &[conv_backward_input, conv_transpose_backward_input][turn](
                s,
                grad,
                x.shape(),
                weight,
                options,
            )?,
        )?;
        self.compare(
            "dweight",
            &[conv_backward_weight, conv_transpose_backward_weight][turn](
                s, grad, x, weight, options,
            )?,
        )?;
        self.compare("dbias", &conv_backward_bias(s, grad)?)
    }

    fn norm<T: DnnFloat>(&self) -> Result<()> {
        let (s, x, grad, weight) =
            (self.stream, &self.input::<T>("x")?, &self.input("grad")?, self.input::<T>("weight")?);
        let (shape, options) = (weight.shape(), &NormOptions::new().weight(&weight));
        match &*self.options.layer {
            "rms_norm" => {
                self.compare("result", &rms_norm(s, x, shape, &options.eps(1e-5))?)?;
                self.compare_all(rms_norm_backward(s, grad, x, shape, &options.eps(1e-5))?)
            }
            "layer_norm" => {
                let bias = self.input("bias")?;
                self.compare("result", &layer_norm(s, x, shape, &options.bias(&bias))?)?;
                self.compare_all(layer_norm_backward(s, grad, x, shape, &options.bias(&bias))?)
            }
            _ => {
                let [weight, bias, mean, var] =
                    ["weight", "bias", "mean", "var"].map(|name| self.stored(name));
                let (weight, bias, mean, var) = (weight?, bias?, mean?, var?);
                let options = &BatchNormOptions::new().weight(&weight).bias(&bias);
                if !self.options.training {
                    self.compare("result", &batch_norm(s, x, &mean, &var, options)?)?;
                    return self.compare_all(batch_norm_inference_backward(
                        s, grad, x, &mean, &var, options,
                    )?);
                }
                let made = batch_norm_training(s, x, None, options)?;
                self.compare("result", &made.output)?;
                self.compare_all(batch_norm_training_backward(
                    s, grad, x, &made.mean, &made.var, options,
                )?)
            }
        }
    }

    fn compare_all(&self, gradients: NormGradients<impl Element, impl Element>) -> Result<()> {
        self.compare("dx", &gradients.input)?;
        self.compare("dweight", &gradients.weight.unwrap())?;
        ensure!(gradients.bias.is_some() == self.file.tensor("dbias").is_ok());
        gradients.bias.map_or(Ok(()), |bias| self.compare("dbias", &bias))
    }

    fn cross_entropy<T: DnnFloat>(&self) -> Result<()> {
        let (s, x, target, weight) =
            (self.stream, &self.input::<T>("x")?, &self.input("target")?, self.stored("weight")?);
        let reduction = match &*self.options.reduction {
            "mean" => LossReduction::Mean,
            "sum" => LossReduction::Sum,
            _ => LossReduction::None,
        };
        let options = &CrossEntropyOptions::new()
            .weight(&weight)
            .label_smoothing(self.options.label_smoothing)
            .reduction(reduction);
        self.compare("result", &cross_entropy(s, x, target, options)?)?;
        self.compare("dx", &cross_entropy_backward(s, &self.stored("grad")?, x, target, options)?)
    }

    fn attention<T: DnnFloat>(&self) -> Result<()> {
        let [q, k, v, grad] = ["q", "k", "v", "grad"].map(|name| self.input::<T>(name));
        let (s, q, k, v, all) = (self.stream, &q?, &k?, &v?, AttentionOptions::new());
        let (mask, bias);
        let options = &match &*self.options.hiding {
            "upper_left" => all.causal(Causal::UpperLeft),
            "lower_right" => all.causal(Causal::LowerRight),
            "mask" => {
                mask = self.input("mask")?;
                all.mask(&mask)
            }
            "bias" => {
                bias = self.input("bias")?;
                all.bias(&bias)
            }
            _ => all,
        };
        let made = attention_with_logsumexp(s, q, k, v, options)?;
        self.compare("result", &made.output)?;
        let gradients =
            attention_backward(s, &grad?, [q, k, v], &made.output, &made.logsumexp, options)?;
        self.compare("dq", &gradients.q).and(self.compare("dk", &gradients.k))?;
        self.compare("dv", &gradients.v)
    }
}

/// The layer, and its errors in epsilons of `f32`, `f16` and `bf16`.
fn errors(stream: &Stream, path: &Path) -> Result<(String, [f32; 3])> {
    const MOST: [f32; 3] = [64.0, 4.0, 4.0];
    let bytes = fs::read(path)?;
    let header = SafeTensors::read_metadata(&bytes)?.1;
    let options = serde_json::from_str(&header.metadata().as_ref().unwrap()["options"])?;
    let call = Call { stream, file: SafeTensors::deserialize(&bytes)?, options, worst: 0.0.into() };
    let about = || format!("{:?} of {:?}", call.options, call.stored("x").or(call.stored("q")));
    let error = |outcome: Result<()>, epsilon: f32| {
        outcome.with_context(about).map(|()| call.worst.take() / epsilon)
    };
    let errors = [
        error(call.run::<f32>(), f32::EPSILON)?,
        error(call.run::<f16>(), f16::EPSILON.into())?,
        error(call.run::<bf16>(), bf16::EPSILON.into())?,
    ];
    ensure!((0..3).all(|i| errors[i] <= MOST[i]), "{errors:?} epsilons in {}", about());
    Ok((call.options.layer, errors))
}

#[test]
#[ignore = "needs PyTorch and safetensors, for `python3` or $PYTHON"]
fn results_and_gradients_are_pytorchs() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut python = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
    ensure!(
        python
            .args(["-c", include_str!("pytorch_answers.py")])
            .arg(folder.path())
            .status()?
            .success()
    );
    let paths =
        fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    ensure!(paths.len() > 150);

    let device = Device::best()?;
    let outcomes = paths
        .par_iter()
        .map(|path| errors(&device.stream()?, path).with_context(|| path.display().to_string()));
    let (mut worst, mut failures) = (BTreeMap::<_, [f32; 3]>::new(), Vec::new());
    for outcome in outcomes.collect::<Vec<_>>() {
        match outcome {
            Ok((layer, errors)) => {
                let worst = worst.entry(layer).or_default();
                *worst = [0, 1, 2].map(|i| worst[i].max(errors[i]));
            }
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    println!("{} calls on {device}. At worst, in epsilons of f32, f16 and bf16:", paths.len());
    worst.iter().for_each(|(layer, errors)| println!("  {layer:18} {errors:4.1?}"));
    ensure!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    Ok(())
}
