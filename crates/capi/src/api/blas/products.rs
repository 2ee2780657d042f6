//! General matrix products.

use cupola_blas::{Element, ProductOf, Scalable, bf16, f16};
use parking_lot::RwLock;

use super::{Activation, FactorOptions, operand};
use crate::api::prelude::*;

/// The matrix product, with the meanings of NumPy's `matmul`. Axes before the last two are batches,
/// and broadcast. f32 is computed in f32, never TF32.
pub fn matmul(stream: &Stream, a: &Array, b: &Array, out: Output) -> Result<Option<Array>> {
    for_type!(Inexact, a.dtype(), T => {
        let (a, b) = (a.get::<T>()?, b.get()?);
        out.by(|| cupola_blas::matmul(stream, a, b), |out| cupola_blas::matmul_into(stream, a, b, out))
    })
}

/// `c = alpha a b + beta c`, with the shapes of `matmul`.
pub fn gemm(
    stream: &Stream,
    alpha: &Value,
    a: &Array,
    b: &Array,
    beta: &Value,
    c: &mut Array,
    options: &FactorOptions,
) -> Result<()> {
    for_type!(Inexact, a.dtype(), T => {
        let (alpha, beta) = (alpha.scalar::<<T as Scalable>::Scale>()?, beta.scalar()?);
        let (a, b) = (operand(a, options.conj_a)?, operand(b, options.conj_b)?);
        cupola_blas::gemm::<T>(stream, alpha, a, b, beta, c.get_mut()?)
    })
}

/// `activation(a b + bias)`, which can be tuned. The bias has the length of the result's last axis.
pub struct MatmulPlan(RwLock<Box<dyn Plan>>);

/// What a plan computes.
#[derive(SmartDefault)]
pub struct MatmulOptions {
    /// The type of the result and the bias: the factors' own, f32 for f16 and bf16, and always i32
    /// for i8.
    pub out_dtype: Option<DType>,
    /// What is applied to each element, after the bias.
    pub activation: Option<Activation>,
    /// Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores.
    pub allow_tf32: bool,
}

impl MatmulPlan {
    /// A plan for factors of `dtype`.
    pub fn new(dtype: DType, options: &MatmulOptions) -> Result<Self> {
        fn plan<T: Element, Out: ProductOf<T>>(options: &MatmulOptions) -> Result<MatmulPlan> {
            let plan = cupola_blas::MatmulPlan::<T, Out>::new().activation(options.activation);
            Ok(MatmulPlan(RwLock::new(Box::new(plan.allow_tf32(options.allow_tf32)))))
        }
        match (dtype, options.out_dtype) {
            (DType::I8, None | Some(DType::I32)) => plan::<i8, i32>(options),
            (DType::F16, Some(DType::F32)) => plan::<f16, f32>(options),
            (DType::Bf16, Some(DType::F32)) => plan::<bf16, f32>(options),
            (_, Some(out)) if out != dtype => {
                bail!(InvalidArgument, "a product of {dtype} cannot be of {out}")
            }
            _ => for_type!(Inexact, dtype, T => plan::<T, T>(options)),
        }
    }

    /// Computes the result.
    pub fn run(
        &self,
        stream: &Stream,
        a: &Array,
        b: &Array,
        out: Output,
        bias: Option<&Array>,
    ) -> Result<Option<Array>> {
        self.0.read().apply(stream, [a, b], bias, out)
    }

    /// Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest for inputs of the
    /// same shapes and layout. Synchronises.
    pub fn tune(&self, stream: &Stream, a: &Array, b: &Array, bias: Option<&Array>) -> Result<()> {
        self.0.write().time(stream, [a, b], bias)
    }
}

type Bias<'a> = Option<&'a Array>;

trait Plan: Send + Sync {
    fn apply(
        &self,
        on: &Stream,
        factors: [&Array; 2],
        bias: Bias,
        out: Output,
    ) -> Result<Option<Array>>;
    fn time(&mut self, on: &Stream, factors: [&Array; 2], bias: Bias) -> Result<()>;
}

impl<T: Element, Out: ProductOf<T>> Plan for cupola_blas::MatmulPlan<T, Out> {
    fn apply(
        &self,
        on: &Stream,
        [a, b]: [&Array; 2],
        bias: Bias,
        out: Output,
    ) -> Result<Option<Array>> {
        let (a, b, bias) = (a.get()?, b.get()?, bias.map(Array::get).transpose()?);
        out.by(|| self.run(on, a, b, bias), |out| self.run_into(on, a, b, bias, out))
    }

    fn time(&mut self, on: &Stream, [a, b]: [&Array; 2], bias: Bias) -> Result<()> {
        self.tune(on, a.get()?, b.get()?, bias.map(Array::get).transpose()?)
    }
}
