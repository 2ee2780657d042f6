//! The one check of every convolution, and the operation that all of them are.
//!
//! A convolution ties three arrays together: `x`, `weight` and `y`. Its gradients, and the
//! transposed convolution, are the same tie with another of the three as the result.

use cupola_core::extend::{
    Dims, Operation, Reads, Submission, Writes, bail, expect_output, runs_kernels, submit, untyped,
    untyped_mut, write_output,
};
use smallvec::SmallVec;

use super::{ConvOptions, Epilogue, cuda, timing};
use crate::{
    Activation, ArrayRef, DType, DnnFloat, Output, Result, Stream,
    cudnn::Engines,
    layout::is_channels_last,
    slide::{Slide, reshaped, spatial_axes},
};

/// cuDNN's engines index with 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// Which array is the result. The values are positions in `[x, weight, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pass {
    Input,
    Weight,
    Output,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Problem {
    pub(super) pass: Pass,
    pub(super) dtype: DType,
    /// Of `x`, `weight` and `y`.
    pub(super) shapes: [Dims; 3],
    pub(super) slides: [Slide; 3],
    pub(super) groups: usize,
    pub(super) is_channels_last: bool,
    pub(super) engines: Engines,
    pub(super) benchmarks: bool,
}

impl Problem {
    /// The work is done with the channels where `model` has them.
    pub(super) fn of<T>(
        x: &[usize],
        weight: &[usize],
        model: &ArrayRef<T>,
        options: &ConvOptions,
    ) -> Result<Self> {
        let (slides, groups) = (slides(x, weight, options)?, options.groups);
        let ([batch, channels], [filters, each]) = ([x[0], x[1]], [weight[0], weight[1]]);
        if each.checked_mul(groups) != Some(channels) {
            bail!(
                Shape,
                "`x` has {channels} channels, but `weight` {weight:?} takes {each} in each of {groups} groups"
            );
        }
        if options.output_padding.resolve("output_padding", x.len() - 2, 0)? != [0; 3] {
            bail!(
                InvalidArgument,
                "`output_padding` must be 0 unless the convolution is transposed"
            );
        }
        let y = reshaped([batch, filters], x, |len, axis| slides[axis].places(len, false))?;
        Self::new(Pass::Output, [x.into(), weight.into(), y], slides, model, options)
    }

    pub(super) fn transposed<T>(
        y: &[usize],
        weight: &[usize],
        model: &ArrayRef<T>,
        options: &ConvOptions,
    ) -> Result<Self> {
        let slides = slides(y, weight, options)?;
        if y[1] != weight[0] {
            bail!(Shape, "`x` has {} channels, but `weight` {weight:?} takes {}", y[1], weight[0]);
        }
        let extra = options.output_padding.resolve("output_padding", y.len() - 2, 0)?;
        let len = |len: usize, axis: usize| {
            let (slide @ Slide { stride, padding, .. }, extra) = (slides[axis], extra[axis]);
            if extra >= stride {
                bail!(
                    InvalidArgument,
                    "`output_padding` must be less than the stride of {stride}: got {extra}"
                );
            }
            let whole = (len - 1).saturating_mul(stride).saturating_add(slide.span() + extra);
            if whole <= 2 * padding {
                bail!(
                    Shape,
                    "`padding` of {padding} at both ends leaves nothing of an axis of {whole}"
                );
            }
            Ok(whole - 2 * padding)
        };
        let x = reshaped([y[0], weight[1].saturating_mul(options.groups)], y, len)?;
        Self::new(Pass::Input, [x, weight.into(), y.into()], slides, model, options)
    }

    fn new<T>(
        pass: Pass,
        shapes: [Dims; 3],
        slides: [Slide; 3],
        model: &ArrayRef<T>,
        options: &ConvOptions,
    ) -> Result<Self> {
        let is_too_large =
            |shape: &&Dims| shape.iter().copied().fold(1, usize::saturating_mul) > MOST_ELEMENTS;
        if let Some(shape) = shapes.iter().find(is_too_large) {
            bail!(
                TooLarge,
                "the input, the weight and the result must each have under 2^31 elements, and {shape:?} has more"
            );
        }
        let engines = Engines {
            allows_tensor_cores: model.dtype() != DType::F32 || options.allows_tf32,
            is_deterministic: options.is_deterministic,
            max_workspace: options.max_workspace,
            skipped: 0,
        };
        Ok(Self {
            pass,
            dtype: model.dtype(),
            shapes,
            slides,
            groups: options.groups,
            is_channels_last: is_channels_last(model),
            engines,
            benchmarks: options.benchmarks && !options.is_deterministic,
        })
    }

    pub(super) fn result_shape(&self) -> &[usize] {
        &self.shapes[self.pass as usize]
    }

    /// `given` are the two of `[x, weight, y]` that are not the result.
    pub(super) fn run<T: DnnFloat, O: Output<T>>(
        &self,
        stream: &Stream,
        given: [&ArrayRef<T>; 2],
        epilogue: Epilogue<'_, T>,
        output: O,
    ) -> Result<O::Written> {
        if self.dtype == DType::Bf16 && stream.device().capability().is_some_and(|own| own < (8, 0))
        {
            bail!(
                Unsupported,
                "bf16 needs compute capability 8.0, which {} lacks; use f16",
                stream.device().name()
            );
        }
        epilogue.check(stream, self.result_shape())?;
        write_output(output, |result| {
            expect_output(self.result_shape(), result.shape())?;
            if given.iter().any(|array| array.is_empty()) || result.is_empty() {
                result.fill(stream, T::ZERO)?;
            } else if runs_kernels(stream) {
                return self.submit(stream, given, epilogue, result);
            } else {
                self.submit(stream, given, Epilogue::new(), result)?;
            }
            if epilogue.is_empty() {
                Ok(())
            } else {
                result.update(stream, epilogue.change(result)?)
            }
        })
    }

    fn submit<T: DnnFloat>(
        &self,
        stream: &Stream,
        given: [&ArrayRef<T>; 2],
        Epilogue { bias, residual, activation }: Epilogue<'_, T>,
        result: &mut ArrayRef<T>,
    ) -> Result<()> {
        let reads: SmallVec<[_; 4]> =
            given.into_iter().chain(bias).chain(residual).map(untyped).collect();
        let finish =
            Finish { has_bias: bias.is_some(), has_residual: residual.is_some(), activation };
        let task =
            Convolution { problem: self.clone(), finish, fuses: cuda::fuses_well(self, finish) };
        let mut run = |task| submit(stream, task, &reads, &mut [untyped_mut(result)]);
        let task = if self.benchmarks { timing::fastest(stream, task, &mut run)? } else { task };
        run(task)
    }
}

fn slides(x: &[usize], weight: &[usize], options: &ConvOptions) -> Result<[Slide; 3]> {
    let (axes, groups) = (spatial_axes("x", x)?, options.groups);
    if weight.len() != x.len() || weight[2..].contains(&0) {
        bail!(
            Shape,
            "`weight` must have as many axes as `x` {x:?}, and a kernel that is not empty, and is {weight:?}"
        );
    }
    if groups == 0 || !weight[0].is_multiple_of(groups) {
        bail!(
            InvalidArgument,
            "`groups` must divide the first axis of `weight` {weight:?}: got {groups}"
        );
    }
    Slide::resolve(
        axes,
        [&weight[2..].into(), &options.stride, &options.padding, &options.dilation],
    )
}

/// An [`Epilogue`] without its arrays.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Finish {
    pub(super) has_bias: bool,
    pub(super) has_residual: bool,
    pub(super) activation: Option<Activation>,
}

/// Reads the two given arrays, then any bias, and any residual. The host is given no epilogue.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Convolution {
    pub(super) problem: Problem,
    pub(super) finish: Finish,
    /// Whether cuDNN is asked for the epilogue too.
    pub(super) fuses: bool,
}

impl Operation for Convolution {
    #[cfg(feature = "host")]
    fn host(&self, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
        super::host::run(&self.problem, reads, writes[0])
    }

    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        cuda::run(cuda, self, reads, writes[0])
    }
}
