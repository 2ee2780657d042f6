//! Products with a bias, an activation, a wider result, TF32 and tuning.

use std::f64::consts::PI;

use anyhow::{Result, ensure};
use cupola_blas::{Activation, MatmulPlan, ProductOf};
use cupola_core::{
    Array, Complex32, Complex64, DType, Element, ErrorKind, Inexact, Stream, bf16, f16,
};

use super::{
    matmul::{Layout, product},
    support::{Place::*, *},
    with_quick,
};
use crate::Case;

/// For our kernel.
const SMALL: &[Layout] = &[
    (&[16, 32], &[32, 8], [Packed; 3]),
    (&[7, 33], &[33, 5], [Stepped, Reversed, Skewed]),
    (&[3, 1, 4, 8], &[5, 8, 4], [Swapped, Offset, Transposed]),
    (&[2, 6, 12], &[12], [Packed, Stepped, Reversed]),
    (&[300], &[300], [Packed, Reversed, Offset]),
    (&[5, 0], &[0, 3], [Packed, Packed, Stepped]),
    (&[3, 4], &[4, 0], [Packed; 3]),
];

/// For cuBLASLt. The first is also how it takes `i8` with no copy.
const DEEP: &[Layout] = &[
    (&[16, 528], &[528, 24], [Packed, Transposed, Packed]),
    (&[16, 528], &[528, 8], [Offset; 3]),
    (&[9, 521], &[521, 7], [Transposed, Padded, Skewed]),
    (&[9, 521], &[521, 7], [Stepped, Reversed, Stepped]),
    (&[9, 1025], &[1025], [Packed, Offset, Packed]),
    (&[2, 1, 3, 1025], &[3, 1025, 2], [Padded, Swapped, Packed]),
];

/// For its tiled kernels, with fused epilogues where all is aligned.
const LARGE: &[Layout] = &[
    (&[128, 272], &[272, 136], [Packed, Transposed, Packed]),
    (&[2, 64, 264], &[2, 264, 72], [Packed; 3]),
    (&[1, 1024], &[1024, 256], [Packed, Transposed, Packed]),
    (&[1, 1024], &[1024, 256], [Packed; 3]),
    (&[5, 8192], &[8192, 16], [Packed, Transposed, Packed]),
    (&[40, 520], &[520, 24], [Transposed, Padded, Transposed]),
    (&[256, 1024], &[1024], [Packed; 3]),
    (&[40, 300], &[300, 20], [Padded; 3]),
    (&[3, 65, 257], &[257, 67], [Packed, Packed, Padded]),
];

const BIAS_PLACES: [Place; 4] = [Packed, Offset, Stepped, Reversed];

pub(super) fn cases() -> Vec<Case> {
    let typed = [
        for_types::<f16, f16>(),
        for_types::<bf16, bf16>(),
        for_types::<f32, f32>(),
        for_types::<f64, f64>(),
        for_types::<Complex32, Complex32>(),
        for_types::<Complex64, Complex64>(),
        for_types::<f16, f32>(),
        for_types::<bf16, f32>(),
        for_types::<i8, i32>(),
    ];
    let others = [
        case("blas.plan.tf32", tf32),
        case("blas.plan.extreme_integers", extreme_integers),
        case("blas.plan.nan.f16", |t| nan(t, f16::NAN, f16::is_nan)),
        case("blas.plan.nan.bf16", |t| nan(t, bf16::NAN, bf16::is_nan)),
        case("blas.plan.nan.f32", |t| nan(t, f32::NAN, f32::is_nan)),
        case("blas.plan.refusals", refusals),
        case("blas.plan.activations", other_activations),
    ];
    let cases = typed.into_iter().flatten().chain(others);
    with_quick(cases, &["small.f16_to_f32", "deep.bf16_to_bf16", "deep.i8_to_i32"])
}

fn for_types<T: Element, Out: ProductOf<T>>() -> [Case; 4] {
    let name =
        |part: &str| format!("blas.plan.{part}.{}_to_{}", T::DTYPE, Out::DTYPE).to_lowercase();
    [
        case(name("small"), |t| each::<T, Out>(t, SMALL, false)),
        case(name("deep"), |t| each::<T, Out>(t, DEEP, false)),
        case(name("large"), |t| each::<T, Out>(t, LARGE, false)).gpu_only(),
        case(name("tuned"), |t| each::<T, Out>(t, &DEEP[..1], true)),
    ]
}

fn each<T: Element, Out: ProductOf<T>>(t: &Trial, layouts: &[Layout], tunes: bool) -> Result<()> {
    let dtype = Out::DTYPE;
    let activations = [None, Some(Activation::Relu), Some(Activation::GeluTanh)];
    let defined = if dtype.is_float() { 3 } else { 2 - usize::from(dtype.is_complex()) };
    for (turn, &(a, b, places)) in layouts.iter().enumerate() {
        let (a, b) = (factor(T::DTYPE, a, 1), factor(T::DTYPE, b, 2));
        let (shape, sums) = product(&a, &b);
        let bias = Model::whole(T::DTYPE, &shape[shape.len().saturating_sub(1)..], 3);
        let (biases, bias) = (bias.values(), Model::new(dtype, &bias.shape, &bias.values()));
        let variants = activations[..defined].iter().flat_map(|&f| [(f, true), (f, false)]);
        // Each variant is a kernel of ours, so the later small layouts take turns at them.
        let is_due =
            |number: usize| layouts != SMALL || turn == 0 || number == 2 * (turn % defined);
        for (_, (activation, has_bias)) in
            variants.enumerate().filter(|&(number, _)| is_due(number))
        {
            let label = format!("{:?} × {:?}, {places:?}", a.shape, b.shape);
            t.check(&format!("{label}, {activation:?}, bias: {has_bias}"), || {
                let expected = sums.iter().zip(biases.iter().cycle()).map(|(&(sum, _), &bias)| {
                    activated(dtype, activation, if has_bias { sum + bias } else { sum })
                });
                let a = Placed::<T>::input(t, &a, places[0])?;
                let b = Placed::<T>::input(t, &b, places[1])?;
                let bias = Placed::<Out>::input(t, &bias, BIAS_PLACES[turn % 4])?;
                let (a, b, bias) = (a.view()?, b.view()?, bias.view()?);
                let bias = has_bias.then_some(&*bias);
                let mut c = Placed::<Out>::output(t, &shape, places[2])?;
                let mut plan = MatmulPlan::new().activation(activation);
                if tunes {
                    plan.tune(t, &a, &b, bias)?;
                }
                plan.run_into(t, &a, &b, bias, c.view_mut()?)?;
                c.check(t, &expected.collect::<Vec<_>>())
            });
        }
    }
    Ok(())
}

/// Floats are small multiples of 1/128: their sums are exact in `f32`, too fine for the halves, and
/// lie where GELU bends.
fn factor(dtype: DType, shape: &[usize], seed: u64) -> Model {
    if dtype == DType::I8 {
        return Model::noise(dtype, shape, seed);
    }
    let [coarse, fine] = [seed, seed + 10].map(|seed| Model::whole(dtype, shape, seed).values());
    let mut value =
        |i: usize| Value::Complex(coarse[i].complex() / 16.0 + fine[i].complex() / 128.0);
    Model::from_fn(dtype, shape, &mut value)
}

fn activated(dtype: DType, activation: Option<Activation>, sum: Value) -> Expect {
    let x = sum.real();
    match activation {
        None if dtype == DType::I32 => Expect::equal(Value::Int(x as i128)),
        None => Expect::equal(sum),
        Some(Activation::Relu) => Expect::equal(Value::Real(x.max(0.0)).stored(dtype)),
        Some(_) => {
            let tanh = ((2.0 / PI).sqrt() * (x + 0.044715 * x.powi(3))).tanh();
            let tanh_error = if dtype.size() == 2 { 2f64.powi(-11) } else { 8.0 * epsilon(dtype) };
            Expect::Near(Value::Real(x * (1.0 + tanh) / 2.0), x.abs() / 2.0 * tanh_error)
        }
    }
}

/// Those that cuBLASLt lacks, after a small product and after a large one.
fn other_activations(t: &Trial) -> Result<()> {
    let at_minus_one = [
        (Activation::Gelu, -0.158_655_253_931_457),
        (Activation::Silu, -0.268_941_421_369_995),
        (Activation::Sigmoid, 0.268_941_421_369_995),
        (Activation::Tanh, -0.761_594_155_955_765),
    ];
    for side in [4, if t.device().is_host() { 40 } else { 512 }] {
        let (a, bias) = (Array::full(t, [side, side], 1f32)?, Array::full(t, [side], -2f32)?);
        for (activation, value) in at_minus_one {
            let plan = MatmulPlan::<f32>::new().activation(activation);
            let result = plan.run(t, &a, &Array::eye(t, side)?, Some(&bias))?;
            let expected = vec![Expect::Near(Value::Real(value), 2e-7); a.len()];
            t.meets(&format!("{activation:?} of {side}"), &result, a.shape(), &expected);
        }
    }
    Ok(())
}

/// TF32 rounds 1 + 2^-12 to 1.
fn tf32(t: &Trial) -> Result<()> {
    const SIDE: usize = 320;
    let fine = 1.0 + 2f32.powi(-12);
    let (a, identity) = (Array::full(t, [SIDE, SIDE], fine)?, Array::eye(t, SIDE)?);
    let has_tf32 = t.device().capability() >= Some((8, 0));
    let plan = MatmulPlan::<f32>::new();
    same(&plan.run(t, &a, &identity, None)?.to_vec(t)?, &vec![fine; a.len()])?;
    let coarse = plan.allow_tf32(true).run(t, &a, &identity, None)?.to_vec(t)?;
    // `NVIDIA_TF32_OVERRIDE=0` overrules every request.
    let is_used = has_tf32 && std::env::var_os("NVIDIA_TF32_OVERRIDE").is_none_or(|on| on != "0");
    same(&coarse, &vec![if is_used { 1.0 } else { fine }; a.len()])
}

fn extreme_integers(t: &Trial) -> Result<()> {
    let plan = MatmulPlan::<i8, i32>::new();
    for k in [5, (1 << 17) - 1] {
        let (a, b) = (Array::full(t, [2, k], i8::MIN)?, Array::full(t, [k, 2], i8::MIN)?);
        let (bias, sum) = (Array::from_slice(t, &[-1, i32::MAX], [2])?, (k as i32) << 14);
        let expected = [sum - 1, i32::MAX, sum - 1, i32::MAX];
        t.holds(&format!("{k} terms"), &plan.run(t, &a, &b, Some(&bias))?, &[2, 2], &expected);
    }
    Ok(())
}

fn nan<T: Inexact>(t: &Trial, nan: T, is_nan: fn(T) -> bool) -> Result<()> {
    for activation in [Activation::Relu, Activation::GeluTanh] {
        for (side, k) in [(4, 4), (9, 1025), (128, 512)] {
            t.check(&format!("{activation:?} of {side} × {k}"), || {
                let a = Array::full(t, [side, k], nan)?;
                let plan = MatmulPlan::<T>::new().activation(activation);
                let results = plan.run(t, &a, &a.t(), None)?.to_vec(t)?;
                ensure!(results.iter().all(|&x| is_nan(x)), "NaN became {}", results[0]);
                Ok(())
            });
        }
    }
    Ok(())
}

fn refusals(t: &Trial) -> Result<()> {
    let (a, b) = (Array::full(t, [2, 4], 1f32)?, Array::full(t, [4, 3], 1f32)?);
    let (mut plan, mut c) = (MatmulPlan::<f32>::new(), Array::full(t, [2, 3], 7f32)?);
    for shape in [&[2][..], &[1, 3], &[]] {
        let bias = Array::zeros(t, shape)?;
        let words = ["MatmulPlan::", "needs a bias of shape [3]", &format!("got {shape:?}")];
        let outcomes =
            [plan.run_into(t, &a, &b, Some(&bias), &mut c), plan.tune(t, &a, &b, Some(&bias))];
        for outcome in outcomes {
            t.record(&format!("a bias of {shape:?}"), refused(outcome, ErrorKind::Shape, &words));
        }
    }
    t.record("inner sizes", refused(plan.run(t, &a, &a, None), ErrorKind::Shape, &["inner sizes"]));
    let outcome = plan.run_into(t, &a, &a.t(), None, &mut c);
    t.record("a wrong output", refused(outcome, ErrorKind::Shape, &["[2, 2]", "[2, 3]"]));
    let outcome = Stream::record(t, |stream| plan.tune(stream, &a, &b, None));
    t.record(
        "recording",
        refused(outcome, ErrorKind::Unsupported, &["tune", "cannot be recorded"]),
    );
    t.holds("the output afterwards", &c, &[2, 3], &[7.0; 6]);

    let (long, integers) = (Array::<i8>::zeros(t, [1 << 17])?, MatmulPlan::<i8, i32>::new());
    let outcome = integers.run(t, &long, &long, None);
    t.record("a long sum", refused(outcome, ErrorKind::TooLarge, &["2^17", "[131072]"]));
    let short = Array::zeros(t, [2])?;
    let outcome = integers.activation(Activation::GeluTanh).run(t, &short, &short, None);
    t.record("GELU", refused(outcome, ErrorKind::InvalidArgument, &["GeluTanh", "i32"]));
    let z = Array::zeros(t, [2])?;
    let outcome = MatmulPlan::<Complex32>::new().activation(Activation::Relu).run(t, &z, &z, None);
    t.record("ReLU", refused(outcome, ErrorKind::InvalidArgument, &["Relu", "Complex32"]));
    Ok(())
}
