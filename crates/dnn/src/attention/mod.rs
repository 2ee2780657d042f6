//! Scaled dot-product attention, in memory that grows linearly with the sequences.

mod fused;
mod graphs;
#[cfg(feature = "host")]
mod host;
mod options;
mod task;
mod tiles;

use cupola_core::extend::{
    Dims, Writes, bail, broadcast_shapes, expect_output, named, submit, untyped, untyped_mut,
    write_output, write_outputs,
};
pub use options::{AttentionOptions, Causal};
use smallvec::SmallVec;
use task::Task;

use crate::{
    Array, ArrayRef, ArrayView, DType, DnnFloat, Element, Expr, Output, Result, Slice, Stream,
    Uninit, layout::expect_shape,
};

/// What [`attention_with_logsumexp`] gives.
#[derive(Debug)]
#[non_exhaustive]
pub struct Attended<T> {
    /// The result.
    pub output: Array<T>,
    /// For each query, the logarithm of the sum of the exponentials of its scores.
    pub logsumexp: Array<f32>,
}

/// What [`attention_backward`] gives.
#[derive(Debug)]
#[non_exhaustive]
pub struct AttentionGradients<T> {
    /// The queries'.
    pub q: Array<T>,
    /// The keys'.
    pub k: Array<T>,
    /// The values'.
    pub v: Array<T>,
}

/// `softmax(q kᵀ scale) v`: PyTorch's `scaled_dot_product_attention`.
///
/// `q` is `[batch, heads, queries, depth]`, `k` is `[batch, heads, keys, depth]` and `v` is
/// `[batch, heads, keys, width]`. Leading axes may be left out of all three. With all four axes, `k`
/// and `v` may have fewer heads, each of which serves a run of query heads. A query that sees no key
/// gives zeros.
///
/// ```
/// # use cupola_dnn::*;
/// # let stream = Device::best()?.stream()?;
/// let alike = Array::<f32>::zeros(&stream, [3, 4])?;
/// let v = Array::from_slice(&stream, &[2.0, 4.0, 9.0], [3, 1])?;
/// let options = AttentionOptions::new().causal(Causal::UpperLeft);
/// let means = attention(&stream, &alike, &alike, &v, &options)?;
/// assert_eq!(means.to_vec(&stream)?, [2.0, 3.0, 5.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn attention<T: DnnFloat>(
    stream: &Stream,
    q: &ArrayRef<T>,
    k: &ArrayRef<T>,
    v: &ArrayRef<T>,
    options: &AttentionOptions<'_, T>,
) -> Result<Array<T>> {
    named("attention", || {
        let output = allocate_as(stream, &check([q, k, v], options)?, q)?;
        write_output(output, |output| forward(stream, [q, k, v], options, output, None))
    })
}

/// [`attention`] into any output.
pub fn attention_into<T: DnnFloat, O: Output<T>>(
    stream: &Stream,
    q: &ArrayRef<T>,
    k: &ArrayRef<T>,
    v: &ArrayRef<T>,
    options: &AttentionOptions<'_, T>,
    output: O,
) -> Result<O::Written> {
    named("attention", || {
        write_output(output, |output| {
            expect_output(&check([q, k, v], options)?, output.shape())?;
            forward(stream, [q, k, v], options, output, None)
        })
    })
}

/// [`attention`], with what [`attention_backward`] needs.
pub fn attention_with_logsumexp<T: DnnFloat>(
    stream: &Stream,
    q: &ArrayRef<T>,
    k: &ArrayRef<T>,
    v: &ArrayRef<T>,
    options: &AttentionOptions<'_, T>,
) -> Result<Attended<T>> {
    named("attention_with_logsumexp", || {
        let shape = check([q, k, v], options)?;
        let mut logsumexp = Array::full(stream, &shape[..shape.len() - 1], f32::NEG_INFINITY)?;
        let output = write_output(allocate_as(stream, &shape, q)?, |output| {
            forward(stream, [q, k, v], options, output, Some(&mut logsumexp))
        })?;
        Ok(Attended { output, logsumexp })
    })
}

/// The gradients of `[q, k, v]`, given what [`attention_with_logsumexp`] made of them with these options.
pub fn attention_backward<T: DnnFloat>(
    stream: &Stream,
    grad: &ArrayRef<T>,
    [q, k, v]: [&ArrayRef<T>; 3],
    output: &ArrayRef<T>,
    logsumexp: &ArrayRef<f32>,
    options: &AttentionOptions<'_, T>,
) -> Result<AttentionGradients<T>> {
    named("attention_backward", || {
        let shape = check([q, k, v], options)?;
        expect_shape("grad", grad, &shape).and(expect_shape("output", output, &shape))?;
        expect_shape("logsumexp", logsumexp, &shape[..shape.len() - 1])?;
        if q.is_empty() || k.is_empty() {
            let [q, k, v] = [q, k, v].map(|array| Array::zeros(stream, array.shape()));
            return Ok(AttentionGradients { q: q?, k: k?, v: v? });
        }
        let packed = (!logsumexp.is_contiguous()).then(|| logsumexp.copy(stream)).transpose()?;
        let logsumexp = packed.as_deref().unwrap_or(logsumexp).reshape(per_query(q))?;

        let [dq, dk, dv] = [q, k, v].map(|array| allocate_as(stream, array.shape(), array));
        let [q, k, v] = write_outputs([dq?, dk?, dv?], |gradients| {
            let [dq, dk, dv] = gradients.map(|array| array.reshape_mut(four_axes(array.shape())));
            let mut gradients = [dq?, dk?, dv?];
            let mut writes = gradients.each_mut().map(|array| untyped_mut(array));
            run(stream, &[q, k, v, grad, output], Some(&logsumexp), options, &mut writes)
        })?;
        Ok(AttentionGradients { q, k, v })
    })
}

/// The output's shape.
fn check<T>(qkv: [&ArrayRef<T>; 3], options: &AttentionOptions<'_, T>) -> Result<Dims> {
    let [q, k, v] = qkv.map(ArrayRef::shape);
    let rank = q.len();
    if !(2..=4).contains(&rank) || k.len() != rank || v.len() != rank {
        bail!(Shape, "`q`, `k` and `v` must all have 2, 3 or 4 axes: got {q:?}, {k:?} and {v:?}");
    }
    let (last, rows) = (rank - 1, rank - 2);
    if k[..last] != v[..last] {
        bail!(Shape, "`k` {k:?} and `v` {v:?} may differ only in their last axis");
    }
    if q[last] != k[last] || q[last] == 0 || v[last] == 0 {
        bail!(
            Shape,
            "the last axes of `q` {q:?} and `k` {k:?} must be equal, and they and that of `v` {v:?} not empty"
        );
    }
    if rank > 2 && q[0] != k[0] {
        bail!(Shape, "the first axes of `q` {q:?} and `k` {k:?} must be equal");
    }
    if rank == 4 && !q[1].is_multiple_of(k[1]) {
        bail!(Shape, "the {} heads of `q` must be a multiple of the {} of `k`", q[1], k[1]);
    }
    let with_columns = |columns| q[..last].iter().copied().chain([columns]).collect::<Dims>();
    let scores = with_columns(k[rows]);
    for (name, shape) in
        [("mask", options.mask.map(ArrayRef::shape)), ("bias", options.bias.map(ArrayRef::shape))]
    {
        if let Some(shape) =
            shape.filter(|shape| broadcast_shapes(shape, &scores).as_ref() != Some(&scores))
        {
            bail!(Shape, "`{name}` must broadcast to the scores' {scores:?}, and is {shape:?}");
        }
    }
    if let Some(scale) = options.scale.filter(|scale| !scale.is_finite()) {
        bail!(InvalidArgument, "`scale` must be finite: got {scale}");
    }
    Ok(with_columns(v[last]))
}

/// The shapes have passed [`check`].
fn forward<T: DnnFloat>(
    stream: &Stream,
    qkv @ [q, k, _]: [&ArrayRef<T>; 3],
    options: &AttentionOptions<'_, T>,
    output: &mut ArrayRef<T>,
    logsumexp: Option<&mut ArrayRef<f32>>,
) -> Result<()> {
    if q.is_empty() || k.is_empty() {
        return output.fill(stream, T::ZERO);
    }
    let mut output = output.reshape_mut(four_axes(output.shape()))?;
    let mut logsumexp = logsumexp.map(|array| array.reshape_mut(per_query(q))).transpose()?;
    let mut writes = SmallVec::<[_; 2]>::from_iter([untyped_mut(&mut output)]);
    writes.extend(logsumexp.as_deref_mut().map(untyped_mut));
    run(stream, &qkv, None, options, &mut writes)
}

/// With a `logsumexp` to read, it goes backward.
fn run<T: DnnFloat>(
    stream: &Stream,
    arrays: &[&ArrayRef<T>],
    logsumexp: Option<&ArrayRef<f32>>,
    options: &AttentionOptions<'_, T>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    let views = arrays.iter().map(|array| array.reshape(four_axes(array.shape())));
    let views = views.collect::<Result<SmallVec<[_; 5]>>>()?;
    let (queries, keys, depth) = (views[0].shape()[2], views[1].shape()[2], views[0].shape()[3]);
    let bias = options.bias.map(without_repeats).transpose()?;
    let hidden = Expr::from(f32::NEG_INFINITY).cast();
    let masked = |mask| {
        without_repeats(mask)?
            .expr()
            .select(bias.as_ref().map_or(T::ZERO.into(), Expr::from), hidden)
            .eval(stream)
    };
    let masked = options.mask.map(masked).transpose()?;

    let mut reads: SmallVec<[_; 7]> = views.iter().map(|view| untyped(view)).collect();
    reads.extend(
        logsumexp
            .map(untyped)
            .into_iter()
            .chain(masked.as_deref().or(bias.as_deref()).map(untyped)),
    );
    let diagonal = options.causal.map(|causal| match causal {
        Causal::UpperLeft => 0,
        Causal::LowerRight => keys as isize - queries as isize,
    });
    let suits_cudnn = T::DTYPE != DType::F32 && !(logsumexp.is_some() && options.is_deterministic);
    let task = Task {
        scale: options.scale.unwrap_or((depth as f32).sqrt().recip()),
        diagonal: diagonal.filter(|&diagonal| diagonal < keys as isize - 1),
        is_backward: logsumexp.is_some(),
        cudnn_generation: stream
            .device()
            .capability()
            .filter(|_| suits_cudnn)
            .map(|(major, _)| major),
    };
    submit(stream, task, &reads, writes)
}

fn four_axes(shape: &[usize]) -> [usize; 4] {
    let mut four = [1; 4];
    four[4 - shape.len()..].copy_from_slice(shape);
    four
}

fn per_query<T>(q: &ArrayRef<T>) -> [usize; 4] {
    let [batch, heads, queries, _] = four_axes(q.shape());
    [batch, heads, queries, 1]
}

/// With four axes, of which those that were broadcast have one element again.
fn without_repeats<T: Element>(mask: &ArrayRef<T>) -> Result<ArrayView<'_, T>> {
    let once = mask
        .strides()
        .iter()
        .map(|&step| if step == 0 { Slice::from(..1) } else { Slice::from(..) });
    let mask = mask.slice(once.collect::<SmallVec<[_; 4]>>())?;
    mask.reshape(four_axes(mask.shape()))
}

/// Memory with contiguous rows. If `model` has its heads side by side, as `[batch, rows, heads, depth]`
/// has, so has this, and the heads can be joined without a copy.
fn allocate_as<T: Element>(
    stream: &Stream,
    shape: &[usize],
    model: &ArrayRef<T>,
) -> Result<Uninit<T>> {
    match *model.strides() {
        [_, head, row, 1] if 0 < head && head < row => {
            Uninit::with_order(stream, shape, [0, 2, 1, 3])
        }
        _ => Uninit::new(stream, shape),
    }
}
