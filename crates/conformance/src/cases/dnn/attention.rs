//! Attention. On a GPU the halves of the `even` settings go to cuDNN, and all else to our kernel.

use anyhow::{Context, Result, ensure};
use cupola_core::extend::Version;
use cupola_dnn::*;

use super::{Input, Judge, dot};
use crate::{
    Case,
    cases::support::{Place::*, *},
};

#[derive(Clone, Copy, Debug)]
struct Setting {
    batch: usize,
    /// Of the queries and of the keys, as are the lengths.
    heads: [usize; 2],
    lens: [usize; 2],
    /// Of a key and of a value.
    widths: [usize; 2],
    place: Place,
    causal: Option<Causal>,
    /// The shape of a mask, and that of a bias.
    hidden: [Option<&'static [usize]>; 2],
}

const PLAIN: Setting = Setting {
    batch: 1,
    heads: [1, 1],
    lens: [9, 12],
    widths: [8, 8],
    place: Packed,
    causal: None,
    hidden: [None; 2],
};
const UPPER: Option<Causal> = Some(Causal::UpperLeft);
const LOWER: Option<Causal> = Some(Causal::LowerRight);

const ODD: &[Setting] = &[
    Setting { batch: 2, heads: [4, 2], widths: [5, 3], place: Interleaved, ..PLAIN },
    Setting { lens: [70, 67], widths: [3, 2], causal: UPPER, place: Swapped, ..PLAIN },
    Setting { lens: [5, 130], widths: [17, 2], causal: LOWER, ..PLAIN },
    Setting { lens: [72, 6], widths: [3, 3], causal: LOWER, place: Reversed, ..PLAIN },
    Setting { lens: [3, 4], widths: [70, 131], ..PLAIN },
    Setting {
        batch: 2,
        heads: [2, 1],
        widths: [3, 3],
        hidden: [Some(&[2, 1, 9, 1]), Some(&[2, 1, 12])],
        causal: UPPER,
        ..PLAIN
    },
];

const EVEN: &[Setting] = &[
    Setting { batch: 2, heads: [4, 2], widths: [16, 8], place: Interleaved, ..PLAIN },
    Setting { lens: [128, 128], causal: UPPER, ..PLAIN },
    Setting { heads: [2, 2], lens: [70, 37], causal: UPPER, place: Offset, ..PLAIN },
    Setting { lens: [5, 70], causal: LOWER, place: Padded, ..PLAIN },
    Setting { heads: [4, 1], lens: [1, 150], causal: LOWER, ..PLAIN },
    Setting { lens: [6, 7], widths: [256, 256], ..PLAIN },
    Setting { batch: 2, heads: [2, 2], hidden: [Some(&[2, 1, 1, 12]), None], ..PLAIN },
    Setting { batch: 2, heads: [2, 2], hidden: [Some(&[9, 1]), None], ..PLAIN },
    Setting {
        heads: [2, 1],
        lens: [9, 16],
        hidden: [None, Some(&[2, 9, 16])],
        causal: UPPER,
        ..PLAIN
    },
];

pub(super) fn cases() -> Vec<Case> {
    fn odd<T: DnnFloat>(t: &Trial) -> Result<()> {
        ODD.iter().try_for_each(|setting| setting.check::<T>(t))
    }
    // cuDNN compiles for each of them, so they run side by side.
    let even = EVEN.iter().enumerate().flat_map(|(number, setting)| {
        let name = |dtype| format!("dnn.attention.even.{number}.{dtype}");
        [
            case(name("f16"), |t| setting.check::<f16>(t)).gpu_only(),
            case(name("bf16"), |t| setting.check::<bf16>(t)),
        ]
    });
    let others =
        [case("dnn.attention.answers", answers), case("dnn.attention.repeats", repeats).gpu_only()];
    even.chain(per_type!([f32, f16], "dnn.attention.odd", odd)).chain(others).collect()
}

impl Setting {
    /// The output and its logsumexp. `terms` has what is added to each score.
    fn expected(&self, [q, k, v]: [&[f64]; 3], terms: &[f64], scale: f64) -> [Vec<f64>; 2] {
        let Self { heads, lens: [queries, keys], widths: [depth, width], .. } = *self;
        let (mut output, mut logsumexp) = (Vec::new(), Vec::new());
        for (row, query) in q.chunks(depth).enumerate() {
            let first = row / queries / (heads[0] / heads[1]) * keys;
            let is_seen = |key: usize| match self.causal {
                None => true,
                UPPER => key <= row % queries,
                Some(_) => key + queries <= row % queries + keys,
            };
            let power = |key: usize| {
                (dot(query, &k[(first + key) * depth..][..depth]) * scale + terms[row * keys + key])
                    .exp()
            };
            let powers: Vec<_> =
                (0..keys).map(|key| if is_seen(key) { power(key) } else { 0.0 }).collect();
            let total: f64 = powers.iter().sum();
            let sum = |column| {
                (0..keys).map(|key| powers[key] * v[(first + key) * width + column]).sum::<f64>()
            };
            output.extend(
                (0..width).map(|column| if total == 0.0 { 0.0 } else { sum(column) / total }),
            );
            logsumexp.push(total.ln());
        }
        [output, logsumexp]
    }

    fn check<T: DnnFloat>(&self, t: &Trial) -> Result<()> {
        let Self { batch, heads, lens, widths, place, causal, hidden: [mask, bias] } = *self;
        let shape = |side: usize, columns: usize| [batch, heads[side], lens[side], columns];
        let q = Input::<T>::mapped(t, &shape(0, widths[0]), 1, place, |x| 2.0 * x)?;
        let (k, v) = (
            Input::mapped(t, &shape(1, widths[0]), 2, place, |x| 2.0 * x)?,
            Input::new(t, &shape(1, widths[1]), 3, place)?,
        );
        let (shape, scores) = (shape(0, widths[1]), shape(0, lens[1]));
        let grad = Input::new(t, &shape, 4, place)?;

        let mask =
            mask.map(|shape| Model::from_fn(DType::Bool, shape, &mut |i| (i % 3 != 1).into()));
        let bias = bias.map(|shape| Model::uniform(T::DTYPE, shape, 5));
        let mut terms = bias.as_ref().map_or(vec![0.0; scores.iter().product()], |bias| {
            super::reals(&bias.broadcast_to(&scores))
        });
        for (term, is_seen) in
            terms.iter_mut().zip(mask.iter().flat_map(|mask| mask.broadcast_to(&scores).bits))
        {
            *term += (is_seen as f64).ln();
        }
        let (mask, bias) = (
            mask.map(|mask| mask.upload(t)).transpose()?,
            bias.map(|bias| bias.upload(t)).transpose()?,
        );
        let mask = mask.as_ref().map(|mask| mask.broadcast_to(scores)).transpose()?;
        let scale = if place == Packed { (widths[0] as f64).sqrt().recip() } else { 0.375 };
        let options = AttentionOptions::new().causal(causal);
        let options = if place == Packed { options } else { options.scale(0.375) };
        let options = bias.iter().fold(
            mask.iter().fold(options, |options, mask| options.mask(mask)),
            |options, bias| options.bias(bias),
        );

        let (judge, views) = (Judge::new(t, format!("{self:?}")), [&q, &k, &v].map(Input::view));
        let (qkv, values) =
            (views.each_ref().map(|view| &**view), [&q, &k, &v].map(|input| &input.values[..]));
        let [output, logsumexp] = self.expected(values, &terms, scale);
        let made = attention_with_logsumexp(t, qkv[0], qkv[1], qkv[2], &options)?;
        ensure!(
            made.output.is_contiguous() == (place != Interleaved),
            "{:?} has its heads elsewhere",
            made.output
        );
        judge.values("the logsumexp", &made.logsumexp, &shape[..3], &logsumexp);
        // Tensor cores take the weights, and their gradients, as halves.
        let judge = judge.rounding::<T>(1.0);
        judge.values("the output", &made.output, &shape, &output);
        judge.written((&shape, place), &output, |y| {
            attention_into(t, qkv[0], qkv[1], qkv[2], &options, y)
        });

        let gradients =
            attention_backward(t, &grad.view(), qkv, &made.output, &made.logsumexp, &options)?;
        if widths[0].is_multiple_of(8) && has_every_engine(t)? {
            // Our kernel does for the halves just what it does for `f32`, and cuDNN rounds more.
            let [q, k, v] = qkv.map(|array| array.expr().cast::<f32>().eval(t));
            let terms =
                Model::of(terms.iter().map(|&term| term as f32).collect(), &scores).upload(t)?;
            let wide = AttentionOptions::new().causal(causal).scale(scale as f32).bias(&terms);
            let ours = attention(t, &q?, &k?, &v?, &wide)?.expr().cast::<T>().eval(t)?;
            t.check("forward", || {
                same(&[ours.to_vec(t)? != made.output.to_vec(t)?], &[true])
                    .context("cuDNN declined")
            });
            let ours = attention_backward(
                t,
                &grad.view(),
                qkv,
                &made.output,
                &made.logsumexp,
                &options.deterministic(true),
            )?;
            let is_masked = mask.is_some() || bias.is_some();
            t.check("backward", || {
                same(&[ours.k.to_vec(t)? == gradients.k.to_vec(t)?], &[is_masked])
                    .context("cuDNN declined")
            });
        }
        for (which, (got, input)) in
            [(gradients.q, &q), (gradients.k, &k), (gradients.v, &v)].into_iter().enumerate()
        {
            judge.rounding::<T>(1.0).gradient(
                ["q", "k", "v"][which],
                &got,
                input,
                &grad.values,
                &|moved| {
                    let mut values = values;
                    values[which] = moved;
                    let [output, _] = self.expected(values, &terms, scale);
                    output
                },
            );
        }
        Ok(())
    }
}

/// Whether cuDNN is known to take all of the `even` settings.
fn has_every_engine(t: &Trial) -> Result<bool> {
    let cudnn = extend::ENTRY_POINTS[0].library;
    Ok(t.device().capability() == Some((9, 0)) && cudnn.version()? >= Version::parse("9.13"))
}

fn answers(t: &Trial) -> Result<()> {
    let (q, k) = (
        Array::full(t, [1, 1], 1e15f32)?,
        Array::from_slice(t, &[1e15, 2e15, 2e15, -1e15], [4, 1])?,
    );
    let (v, options) =
        (Array::from_slice(t, &[1.0, 2.0, 4.0, 8.0], [4, 1])?, AttentionOptions::new());
    t.holds("huge scores", &attention(t, &q, &k, &v, &options)?, &[1, 1], &[3.0]);
    let y = attention(t, &Array::full(t, [1, 1], f32::NAN)?, &k, &v, &options)?;
    Judge::new(t, "NaN".into()).values("in a query", &y, &[1, 1], &[f64::NAN]);
    Ok(())
}

fn repeats(t: &Trial) -> Result<()> {
    let x = Input::<bf16>::new(t, &[1, 2, 1024, 64], 1, Packed)?;
    let (x, options) = (x.view(), AttentionOptions::new().deterministic(true));
    let gradient = || {
        let made = attention_with_logsumexp(t, &x, &x, &x, &options)?;
        attention_backward(t, &x, [&x; 3], &made.output, &made.logsumexp, &options)?.q.to_vec(t)
    };
    let first = gradient()?;
    (0..5).try_for_each(|_| same(&gradient()?, &first))
}
