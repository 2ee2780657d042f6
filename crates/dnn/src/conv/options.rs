//! The settings of a convolution, and what follows it.

use cupola_core::extend::{check_devices, untyped};

use crate::{
    Activation, ArrayRef, DnnFloat, Expr, PerAxis, Result, Stream, activated,
    layout::{expect_shape_if_given, per_channel},
};

/// The geometry of a convolution, and how a GPU may compute it. The defaults are PyTorch's, but that
/// TF32 is off.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvOptions {
    pub(super) stride: PerAxis,
    pub(super) padding: PerAxis,
    pub(super) output_padding: PerAxis,
    pub(super) dilation: PerAxis,
    pub(super) groups: usize,
    pub(super) allows_tf32: bool,
    pub(super) is_deterministic: bool,
    pub(super) benchmarks: bool,
    pub(super) max_workspace: usize,
}

impl Default for ConvOptions {
    fn default() -> Self {
        Self {
            stride: 1.into(),
            padding: 0.into(),
            output_padding: 0.into(),
            dilation: 1.into(),
            groups: 1,
            allows_tf32: false,
            is_deterministic: false,
            benchmarks: false,
            max_workspace: usize::MAX,
        }
    }
}

impl ConvOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The distance between windows.
    pub fn stride(self, stride: impl Into<PerAxis>) -> Self {
        Self { stride: stride.into(), ..self }
    }

    /// The zeros at both ends of an axis. A transposed convolution cuts as many from its result.
    pub fn padding(self, padding: impl Into<PerAxis>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    /// What a transposed convolution adds at the end of an axis: less than the stride.
    pub fn output_padding(self, output_padding: impl Into<PerAxis>) -> Self {
        Self { output_padding: output_padding.into(), ..self }
    }

    /// The distance between a window's elements.
    pub fn dilation(self, dilation: impl Into<PerAxis>) -> Self {
        Self { dilation: dilation.into(), ..self }
    }

    /// Splits the channels into groups that do not mix. With one for each input channel, the
    /// convolution is depthwise.
    pub fn groups(self, groups: usize) -> Self {
        Self { groups, ..self }
    }

    /// Lets a GPU cut `f32` factors to 11 significant bits, which its tensor cores need.
    pub fn allow_tf32(self, allows_tf32: bool) -> Self {
        Self { allows_tf32, ..self }
    }

    /// Asks for the same bits on every run with one kind of GPU and one cuDNN. This leaves out engines
    /// that add atomically, and turns [`benchmark`](Self::benchmark) off.
    pub fn deterministic(self, is_deterministic: bool) -> Self {
        Self { is_deterministic, ..self }
    }

    /// Times cuDNN's likeliest engines when the process first meets these shapes and options on a
    /// GPU, and uses the fastest from then on. That first call synchronises, and may take seconds.
    /// A recording does not time: call once before it.
    pub fn benchmark(self, benchmarks: bool) -> Self {
        Self { benchmarks, ..self }
    }

    /// Leaves out engines that need more temporary memory than this.
    pub fn max_workspace(self, bytes: usize) -> Self {
        Self { max_workspace: bytes, ..self }
    }
}

/// What becomes of a convolution's sums: `activation(sum + bias + residual)`.
#[derive(Debug)]
#[must_use]
pub struct Epilogue<'a, T> {
    pub(super) bias: Option<&'a ArrayRef<T>>,
    pub(super) residual: Option<&'a ArrayRef<T>>,
    pub(super) activation: Option<Activation>,
}

impl<T> Default for Epilogue<'_, T> {
    fn default() -> Self {
        Self { bias: None, residual: None, activation: None }
    }
}

impl<T> Clone for Epilogue<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Epilogue<'_, T> {}

impl<'a, T: DnnFloat> Epilogue<'a, T> {
    /// Leaves the sums as they are.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a term for each channel of the result.
    pub fn bias(self, bias: &'a ArrayRef<T>) -> Self {
        Self { bias: Some(bias), ..self }
    }

    /// Adds an array of the result's shape.
    pub fn residual(self, residual: &'a ArrayRef<T>) -> Self {
        Self { residual: Some(residual), ..self }
    }

    /// Applies a function last. The gradients of GELU and SiLU need their input, which is then lost: in
    /// training, apply those apart.
    pub fn activation(self, activation: impl Into<Option<Activation>>) -> Self {
        Self { activation: activation.into(), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bias.is_none() && self.residual.is_none() && self.activation.is_none()
    }

    pub(super) fn check(&self, stream: &Stream, shape: &[usize]) -> Result<()> {
        self.bias
            .into_iter()
            .chain(self.residual)
            .try_for_each(|term| check_devices(stream, &[untyped(term)]))?;
        expect_shape_if_given("bias", self.bias, &shape[1..2])?;
        expect_shape_if_given("residual", self.residual, shape)
    }

    /// The epilogue as a change of `sums`.
    pub(super) fn change(
        &self,
        sums: &ArrayRef<T>,
    ) -> Result<impl FnOnce(Expr<'a, T>) -> Expr<'a, T> + use<'a, T>> {
        let bias = self.bias.map(|bias| per_channel("bias", bias, sums)).transpose()?;
        let (terms, activation) =
            ([self.residual.map(Expr::from), bias.map(Expr::from)], self.activation);
        Ok(move |sums: Expr<'a, T>| {
            let total = terms.into_iter().flatten().fold(sums, |sum, term| sum + term);
            activation.into_iter().fold(total, |total, activation| activated(activation, total))
        })
    }
}
