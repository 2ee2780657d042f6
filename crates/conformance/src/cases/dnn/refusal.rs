//! What is refused, and arrays with no elements.

use anyhow::{Context, Result};
use cupola_dnn::{ErrorKind::*, *};

use crate::{Case, cases::support::*};

pub(super) fn cases() -> Vec<Case> {
    vec![
        case("dnn.refusals.windows", windows),
        case("dnn.refusals.rows", rows),
        case("dnn.empty", empty),
    ]
}

fn windows(t: &Trial) -> Result<()> {
    let zero = Array::<f32>::zeros(t, [])?;
    let of = |shape: &[usize]| zero.broadcast_to(shape);
    let (x, weight, new) = (of(&[2, 4, 5, 5])?, of(&[6, 4, 3, 3])?, ConvOptions::new);
    let plain = |options| conv2d(t, &x, &weight, None, &options).map(drop);
    let transposed =
        |options| conv_transpose2d(t, &x, &of(&[4, 2, 1, 1])?, None, &options).map(drop);
    let (max, pairs) = (|options| max_pool(t, &x, &options).map(drop), || PoolOptions::new(2));
    let residual = Epilogue::new().residual(&x);
    t.refuses([
        (
            conv1d(t, &x, &weight, None, &new()).map(drop),
            Shape,
            "conv1d: `x` must be [batch, channels, length]",
        ),
        (
            conv2d(t, &x, &of(&[6, 4, 3])?, None, &new()).map(drop),
            Shape,
            "`weight` must have as many axes",
        ),
        (
            conv2d(t, &x, &weight, Some(&of(&[4])?), &new()).map(drop),
            Shape,
            "`bias` must have shape [6]",
        ),
        (
            conv(t, &x, &weight, residual, &new()).map(drop),
            Shape,
            "`residual` must have shape [2, 6, 3, 3]",
        ),
        (
            conv2d(t, &of(&[1 << 20, 4, 32, 32])?, &weight, None, &new()).map(drop),
            TooLarge,
            "under 2^31 elements",
        ),
        (
            conv_backward_input(t, &x, x.shape(), &weight, &new()).map(drop),
            Shape,
            "`grad` must have shape [2, 6, 3, 3]",
        ),
        (
            plain(new().groups(2)),
            Shape,
            "`x` has 4 channels, but `weight` [6, 4, 3, 3] takes 4 in each of 2",
        ),
        (
            conv_backward_input(t, &x, [2, 4, usize::MAX, 5], &weight, &new()).map(drop),
            TooLarge,
            "2^30 elements",
        ),
        (plain(new().groups(0)), InvalidArgument, "`groups` must divide"),
        (plain(new().stride(0)), InvalidArgument, "`stride` must be from 1 to 2^24"),
        (plain(new().padding(usize::MAX)), InvalidArgument, "`padding` must be from 0 to 2^24"),
        (
            plain(new().dilation([1, 1, 1])),
            Shape,
            "`dilation` needs one value, or one for each of 2 axes",
        ),
        (plain(new().dilation(3)), Shape, "spans 7, which is more than an axis of 5"),
        (plain(new().output_padding(1)), InvalidArgument, "`output_padding` must be 0"),
        (
            transposed(new().stride(2).output_padding(2)),
            InvalidArgument,
            "less than the stride of 2",
        ),
        (transposed(new().padding(3)), Shape, "leaves nothing of an axis of 5"),
        (max(pairs().padding(2)), InvalidArgument, "at most half the kernel of 2"),
        (max(PoolOptions::new(0)), InvalidArgument, "`kernel` must be from 1"),
        (max_pool(t, &of(&[5, 5])?, &pairs()).map(drop), Shape, "1 to 3 more axes"),
        (max_pool(t, &of(&[1, 1, 1 << 31])?, &pairs()).map(drop), TooLarge, "2^30 elements"),
        (avg_pool(t, &x, &pairs().dilation(2)).map(drop), InvalidArgument, "`dilation` of 1"),
        (adaptive_avg_pool(t, &x, 0).map(drop), InvalidArgument, "`output_size` must be from 1"),
        (
            avg_pool_backward(t, &x, x.shape(), &pairs()).map(drop),
            Shape,
            "`grad` must have shape [2, 4, 2, 2]",
        ),
    ])
}

fn rows(t: &Trial) -> Result<()> {
    let (zero, flags, target) =
        (Array::<f32>::zeros(t, [])?, Array::zeros(t, [3])?, Array::zeros(t, [2])?);
    let of = |shape: &[usize]| zero.broadcast_to(shape);
    let (x, three, batch, loss) =
        (of(&[2, 3])?, of(&[3])?, BatchNormOptions::new(), CrossEntropyOptions::new());
    let attend = |q, k, v, options| attention(t, &of(q)?, &of(k)?, &of(v)?, &options).map(drop);
    let all = AttentionOptions::new();
    t.refuses([
        (softmax(t, &x, 2).map(drop), Shape, "softmax: shape [2, 3] has no axis 2"),
        (softmax_backward(t, &three, &x, 1).map(drop), Shape, "`grad` must have shape [2, 3]"),
        (relu_backward(t, &three, &x).map(drop), Shape, "relu_backward: `grad`"),
        (
            layer_norm(t, &x, [2], &NormOptions::new()).map(drop),
            Shape,
            "`normalized_shape` must be one or more of the last axes of [2, 3]",
        ),
        (
            layer_norm(t, &x, [2, 3], &NormOptions::new().bias(&three)).map(drop),
            Shape,
            "`bias` must have shape [2, 3]",
        ),
        (
            rms_norm(t, &x, [3], &NormOptions::new().eps(f32::NAN)).map(drop),
            InvalidArgument,
            "`eps` must be finite",
        ),
        (batch_norm(t, &x, &x, &three, &batch).map(drop), Shape, "`mean` must have shape [3]"),
        (batch_norm_training(t, &of(&[1, 3])?, None, &batch).map(drop), Shape, "at least 2 values"),
        (
            batch_norm_training(t, &x, None, &batch.momentum(2.0)).map(drop),
            InvalidArgument,
            "`momentum`",
        ),
        (
            dropout(t, &x, 1.5, &mut Generator::new(t, 1)?).map(drop),
            InvalidArgument,
            "`p` must be from 0 to 1",
        ),
        (cross_entropy(t, &x.t(), &target, &loss).map(drop), Shape, "`target` must have shape [3]"),
        (cross_entropy(t, &of(&[2, 0])?, &target, &loss).map(drop), Shape, "at least one class"),
        (
            cross_entropy(t, &x, &target, &loss.label_smoothing(-0.1)).map(drop),
            InvalidArgument,
            "`label_smoothing`",
        ),
        (
            cross_entropy_backward(t, of(&[2])?, &x, &target, &loss).map(drop),
            Shape,
            "`grad` must have shape []",
        ),
        (attend(&[2, 4], &[1, 2, 4], &[1, 2, 4], all), Shape, "2, 3 or 4 axes"),
        (attend(&[2, 4], &[2, 4], &[3, 4], all), Shape, "only in their last axis"),
        (attend(&[2, 4], &[2, 5], &[2, 4], all), Shape, "must be equal"),
        (attend(&[4, 2, 4], &[2, 2, 4], &[2, 2, 4], all), Shape, "the first axes"),
        (
            attend(&[1, 3, 2, 4], &[1, 2, 2, 4], &[1, 2, 2, 4], all),
            Shape,
            "the 3 heads of `q` must be a multiple of the 2",
        ),
        (
            attend(&[2, 4], &[2, 4], &[2, 4], all.mask(&flags)),
            Shape,
            "`mask` must broadcast to the scores' [2, 2]",
        ),
        (
            attend(&[2, 4], &[2, 4], &[2, 4], all.scale(f32::NAN)),
            InvalidArgument,
            "`scale` must be finite",
        ),
    ])
}

fn empty(t: &Trial) -> Result<()> {
    let ones = |shape: &[usize]| Array::full(t, shape, 1f32);
    let (none, weight, options) = (ones(&[0, 2, 3])?, ones(&[1, 2, 2])?, ConvOptions::new());
    let y = conv1d(t, &none, &weight, None, &options)?;
    t.holds("no batch", &y, &[0, 1, 2], &[]);
    t.holds(
        "its weight's gradient",
        &conv_backward_weight(t, &y, &none, &weight, &options)?,
        &[1, 2, 2],
        &[0.0; 4],
    );
    let biased = conv1d(t, &ones(&[1, 0, 3])?, &ones(&[1, 0, 2])?, Some(&ones(&[1])?), &options)?;
    t.holds("no channels", &biased, &[1, 1, 2], &[1.0; 2]);
    t.holds("a pool", &max_pool(t, &none, &PoolOptions::new(2))?, &[0, 2, 1], &[]);
    t.holds("softmax", &softmax(t, &none, 0)?, &[0, 2, 3], &[]);
    let mut three = ones(&[3])?;
    let gradients = layer_norm_backward(t, &none, &none, [3], &NormOptions::new().weight(&three))?;
    t.holds("a norm's gradient", &gradients.weight.context("no weight")?, &[3], &[0.0; 3]);
    batch_norm_training(
        t,
        &ones(&[0, 3])?,
        Some((&mut three, &mut ones(&[3])?)),
        &BatchNormOptions::new(),
    )?;
    t.holds("a running mean", &three, &[3], &[1.0; 3]);
    let sum = CrossEntropyOptions::new().reduction(LossReduction::Sum);
    t.holds("a loss", &cross_entropy(t, &none, &Array::zeros(t, [0, 3])?, &sum)?, &[], &[0.0]);

    let (q, kv, options) = (ones(&[1, 2])?, ones(&[0, 2])?, AttentionOptions::new());
    let made = attention_with_logsumexp(t, &q, &kv, &kv, &options)?;
    t.holds("no keys", &made.output, &[1, 2], &[0.0; 2]);
    t.holds("their logsumexp", &made.logsumexp, &[1], &[f32::NEG_INFINITY]);
    let gradients =
        attention_backward(t, &q, [&q, &kv, &kv], &made.output, &made.logsumexp, &options)?;
    t.holds("their query's gradient", &gradients.q, &[1, 2], &[0.0; 2]);
    Ok(())
}
