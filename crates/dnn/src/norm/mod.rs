//! Normalising over the last axes.

#[cfg(feature = "host")]
mod host;

use cupola_core::extend::{
    Dims, Operation, Reads, Source, Submission, Untyped, Writes, bail, expect_output, named,
    submit, untyped, untyped_mut, write_output,
};
use smallvec::SmallVec;

use crate::{
    Array, ArrayRef, ArrayView, Complex32, DnnFloat, Expr, Output, Result, Stream, Uninit,
    layout::{expect_shape, expect_shape_if_given},
    rows::{RowKernel, Rows},
};

/// The parameters of [`layer_norm`] and [`rms_norm`]. The arrays have the normalised shape.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct NormOptions<'a, T> {
    weight: Option<&'a ArrayRef<T>>,
    bias: Option<&'a ArrayRef<T>>,
    eps: Option<f32>,
}

impl<T> Default for NormOptions<'_, T> {
    fn default() -> Self {
        Self { weight: None, bias: None, eps: None }
    }
}

impl<'a, T> NormOptions<'a, T> {
    /// No weight and no bias.
    pub fn new() -> Self {
        Self::default()
    }

    /// A factor for each normalised element.
    pub fn weight(self, weight: &'a ArrayRef<T>) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// A term for each.
    pub fn bias(self, bias: &'a ArrayRef<T>) -> Self {
        Self { bias: Some(bias), ..self }
    }

    /// What is added under the root. The defaults are PyTorch's: 1e-5 for [`layer_norm`], and
    /// `f32::EPSILON` for [`rms_norm`].
    pub fn eps(self, eps: f32) -> Self {
        Self { eps: Some(eps), ..self }
    }
}

/// The gradients of a normalisation's input and parameters.
#[derive(Debug)]
#[non_exhaustive]
pub struct NormGradients<T, Parameter = T> {
    /// The input's.
    pub input: Array<T>,
    /// The weight's, if the options have one.
    pub weight: Option<Array<Parameter>>,
    /// The bias's, if the options have one.
    pub bias: Option<Array<Parameter>>,
}

macro_rules! normalizations {
    ($($(#[$doc:meta])* $name:ident, $into:ident, $backward:ident: $is_centred:literal;)+) => {$(
        $(#[$doc])*
        pub fn $name<T: DnnFloat>(
            stream: &Stream,
            x: &ArrayRef<T>,
            normalized_shape: impl AsRef<[usize]>,
            options: &NormOptions<'_, T>,
        ) -> Result<Array<T>> {
            named(stringify!($name), || {
                $into(stream, x, normalized_shape, options, Uninit::new(stream, x.shape())?)
            })
        }

        #[doc = concat!("[`", stringify!($name), "`] into any output.")]
        pub fn $into<T: DnnFloat, O: Output<T>>(
            stream: &Stream,
            x: &ArrayRef<T>,
            normalized_shape: impl AsRef<[usize]>,
            options: &NormOptions<'_, T>,
            output: O,
        ) -> Result<O::Written> {
            let norm = Norm { x, shape: normalized_shape.as_ref(), options, is_centred: $is_centred };
            named(stringify!($name), || write_output(output, |output| norm.forward(stream, output)))
        }

        #[doc = concat!("The gradients of [`", stringify!($name), "`].")]
        pub fn $backward<T: DnnFloat>(
            stream: &Stream,
            grad: &ArrayRef<T>,
            x: &ArrayRef<T>,
            normalized_shape: impl AsRef<[usize]>,
            options: &NormOptions<'_, T>,
        ) -> Result<NormGradients<T>> {
            let norm = Norm { x, shape: normalized_shape.as_ref(), options, is_centred: $is_centred };
            named(stringify!($backward), || norm.backward(stream, grad))
        }
    )+};
}

normalizations! {
    /// `(x - mean) / sqrt(variance + eps) * weight + bias`, with the statistics taken over the last
    /// axes of `x`, which have `normalized_shape`. The result is row-major.
    layer_norm, layer_norm_into, layer_norm_backward: true;
    /// `x / sqrt(mean(x²) + eps) * weight + bias`, over the same axes as [`layer_norm`].
    rms_norm, rms_norm_into, rms_norm_backward: false;
}

pub(crate) fn check_eps(eps: f32) -> Result<()> {
    if !(0.0..f32::INFINITY).contains(&eps) {
        bail!(InvalidArgument, "`eps` must be finite and at least 0: got {eps}");
    }
    Ok(())
}

struct Norm<'a, T> {
    x: &'a ArrayRef<T>,
    shape: &'a [usize],
    options: &'a NormOptions<'a, T>,
    is_centred: bool,
}

impl<T: DnnFloat> Norm<'_, T> {
    fn forward(&self, stream: &Stream, output: &mut ArrayRef<T>) -> Result<()> {
        self.check()?;
        let bias = self.options.bias;
        expect_output(self.x.shape(), output.shape())?;
        if output.reshape(self.merged(self.x.shape())).is_ok() {
            return self.submit(stream, bias, output, None);
        }
        let packed = Uninit::new(stream, self.x.shape())?;
        output.copy_from(stream, &*write_output(packed, |y| self.submit(stream, bias, y, None))?)
    }

    fn backward(&self, stream: &Stream, grad: &ArrayRef<T>) -> Result<NormGradients<T>> {
        self.check()?;
        expect_shape("grad", grad, self.x.shape())?;
        let mut per_row = Dims::from_slice(self.x.shape());
        per_row[self.outer_rank()..].fill(1);
        let mut moments = Array::zeros(stream, per_row)?;
        let input = write_output(Uninit::new(stream, self.x.shape())?, |input| {
            self.submit(stream, Some(grad), input, Some(&mut moments))
        })?;
        let normalized =
            (self.x.expr().cast::<f32>() - moments.expr().real()) * moments.expr().imag();
        let grad = grad.expr().cast::<f32>();
        let weight = self.options.weight.map(|_| self.sum_of_rows(stream, normalized * &grad));
        let bias = self.options.bias.map(|_| self.sum_of_rows(stream, grad));
        Ok(NormGradients { input, weight: weight.transpose()?, bias: bias.transpose()? })
    }

    fn sum_of_rows(&self, stream: &Stream, terms: Expr<'_, f32>) -> Result<Array<T>> {
        let outer: Dims = (0..self.outer_rank()).collect();
        terms.sum(&outer[..]).eval(stream)?.expr().cast().eval(stream)
    }

    fn check(&self) -> Result<()> {
        if self.shape.is_empty() || !self.x.shape().ends_with(self.shape) {
            let (own, given) = (self.x.shape(), self.shape);
            bail!(
                Shape,
                "`normalized_shape` must be one or more of the last axes of {own:?}: got {given:?}"
            );
        }
        expect_shape_if_given("weight", self.options.weight, self.shape)?;
        expect_shape_if_given("bias", self.options.bias, self.shape)?;
        check_eps(self.eps())
    }

    fn eps(&self) -> f32 {
        self.options.eps.unwrap_or(if self.is_centred { 1e-5 } else { f32::EPSILON })
    }

    fn outer_rank(&self) -> usize {
        self.x.rank() - self.shape.len()
    }

    /// `shape`, with the normalised axes as one.
    fn merged(&self, shape: &[usize]) -> Dims {
        let (outer, inner) = shape.split_at(shape.len() - self.shape.len());
        outer.iter().copied().chain([inner.iter().product()]).collect()
    }

    /// With `moments` it goes backward, and `other` is the gradient and not a bias.
    fn submit(
        &self,
        stream: &Stream,
        other: Option<&ArrayRef<T>>,
        output: &mut ArrayRef<T>,
        moments: Option<&mut ArrayRef<Complex32>>,
    ) -> Result<()> {
        if output.is_empty() {
            return Ok(());
        }
        let (is_backward, is_centred) = (moments.is_some(), self.is_centred);
        let (has_weight, has_bias) =
            (self.options.weight.is_some(), other.is_some() && !is_backward);
        let variant = Variant { is_centred, is_backward, has_weight, has_bias };

        let (mut copies, mut views) =
            ([None, None, None], SmallVec::<[ArrayView<'_, T>; 3]>::new());
        for (array, copy) in
            [Some(self.x), self.options.weight, other].into_iter().flatten().zip(&mut copies)
        {
            let shape = self.merged(array.shape());
            views.push(match array.reshape(&shape) {
                Ok(view) => view,
                Err(_) => copy.insert(array.copy(stream)?).reshape(&shape)?,
            });
        }
        let reads: SmallVec<[_; 3]> = views.iter().map(|view| untyped(view)).collect();
        let mut output = output.reshape_mut(self.merged(self.x.shape()))?;
        let mut moments =
            moments.map(|all| all.reshape_mut(self.merged(all.shape()))).transpose()?;
        let mut writes = SmallVec::<[_; 2]>::from_iter([untyped_mut(&mut output)]);
        writes.extend(moments.as_deref_mut().map(untyped_mut));
        submit(stream, Normalize { variant, eps: self.eps() }, &reads, &mut writes)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    is_centred: bool,
    is_backward: bool,
    has_weight: bool,
    has_bias: bool,
}

impl Variant {
    /// The weight, and the bias or the gradient.
    fn optional<'a>(self, reads: &Reads<'a>) -> [Option<&'a ArrayRef<Untyped>>; 2] {
        [self.has_weight.then(|| reads[1]), reads.get(1 + usize::from(self.has_weight)).copied()]
    }

    pub(crate) fn source(self) -> Source {
        Source::new("norm.cu", include_str!("norm.cu"), c"normalize")
            .define("IS_CENTRED", self.is_centred)
            .define("IS_BACKWARD", self.is_backward)
            .define("HAS_WEIGHT", self.has_weight)
            .define("HAS_BIAS", self.has_bias)
    }
}

/// Along the last axis. Reads `x` and [more](Variant::optional). Going backward it also writes each
/// row's mean and inverse deviation, as the parts of a complex number.
struct Normalize {
    variant: Variant,
    eps: f32,
}

impl Operation for Normalize {
    #[cfg(feature = "host")]
    fn host(&self, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
        host::run(self, reads, writes)
    }

    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        let ([weight, other], moments) =
            (self.variant.optional(reads), writes.get(1).map(|all| &**all));
        let operands = [Some(reads[0]), Some(&*writes[0]), weight, other, moments];
        let rows =
            Rows { kernel: RowKernel::Norm(self.variant), operands, real: self.eps, integer: 0 };
        // SAFETY: these are `norm.cu`'s operands, and their shapes were checked.
        unsafe { rows.launch(cuda) }
    }
}
