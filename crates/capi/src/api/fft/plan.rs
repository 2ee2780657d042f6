//! Transforms that are planned at once, and stay.

use cupola_fft::Sample;

use super::FftnOptions;
use crate::api::prelude::*;

type Run = dyn Fn(&Stream, &Array, Output) -> Result<Option<Array>> + Send + Sync;

/// A transform of one shape and type, whose kernels and tables are made and stay.
pub struct FftPlan {
    run: Box<Run>,
    output_shape: Vec<usize>,
}

impl FftPlan {
    /// The shape that it gives.
    pub fn output_shape(&self) -> &[usize] {
        &self.output_shape
    }

    /// Transforms `x`.
    pub fn run(&self, stream: &Stream, x: &Array, out: Output) -> Result<Option<Array>> {
        (self.run)(stream, x, out)
    }

    fn of<I: Sample, O: Sample>(plan: cupola_fft::FftPlan<I, O>) -> Self {
        Self {
            output_shape: plan.output_shape().into(),
            run: Box::new(move |stream, x, out| {
                let x = x.get()?;
                out.by(|| plan.run(stream, x), |out| plan.run_into(stream, x, out))
            }),
        }
    }
}

macro_rules! plans {
    ($($(#[$doc:meta])* $name:ident: $class:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, shape: &[usize], dtype: DType, options: &FftnOptions) -> Result<FftPlan> {
            for_type!($class, dtype, T => options.along(-1).$name::<T>(stream, shape).map(FftPlan::of))
        }
    )+};
}

plans! {
    /// Plans `fft` for inputs of this shape and type, by default along the last axis.
    plan_fft: Field;
    /// Plans `ifft`, as `plan_fft` does.
    plan_ifft: Field;
    /// Plans `rfft`, as `plan_fft` does.
    plan_rfft: RealField;
    /// Plans `irfft`, as `plan_fft` does.
    plan_irfft: Complex;
}
