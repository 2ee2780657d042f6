"""The layers of neural networks and their gradients, with the meanings of PyTorch's. Elements
are f32, f16 or bf16. A setting of the spatial axes is one number for all of them, or one for
each.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

import cupola
from cupola import _native
from cupola._generated import blas as _blas
from cupola._generated import core as _core

__all__ = [
    "Causal",
    "LossReduction",
    "Dropped",
    "Attended",
    "AttentionGradients",
    "NormGradients",
    "BatchNormalized",
    "FusedConv",
    "activated",
    "relu",
    "gelu",
    "gelu_tanh",
    "silu",
    "sigmoid",
    "tanh",
    "channels_last",
    "relu_backward",
    "gelu_backward",
    "gelu_tanh_backward",
    "silu_backward",
    "sigmoid_backward",
    "tanh_backward",
    "softmax",
    "softmax_into",
    "log_softmax",
    "log_softmax_into",
    "softmax_backward",
    "log_softmax_backward",
    "dropout",
    "dropout_backward",
    "attention",
    "attention_into",
    "attention_with_logsumexp",
    "attention_backward",
    "conv",
    "conv_into",
    "conv_transpose",
    "conv_transpose_into",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "conv_backward_input",
    "conv_transpose_backward_input",
    "conv_backward_weight",
    "conv_transpose_backward_weight",
    "conv_backward_bias",
    "cross_entropy",
    "cross_entropy_backward",
    "layer_norm",
    "layer_norm_into",
    "rms_norm",
    "rms_norm_into",
    "layer_norm_backward",
    "rms_norm_backward",
    "batch_norm",
    "batch_norm_training",
    "batch_norm_inference_backward",
    "batch_norm_training_backward",
    "fuse_conv_bn_weights",
    "max_pool",
    "max_pool_into",
    "avg_pool",
    "avg_pool_into",
    "adaptive_avg_pool",
    "max_pool_backward",
    "avg_pool_backward",
    "adaptive_avg_pool_backward",
]

Causal: TypeAlias = Literal["upper_left", "lower_right"]
"""Where the diagonal of a causal mask lies, if there are not as many queries as keys."""
_CAUSAL = _native.Choices[Causal]("upper_left", "lower_right")

LossReduction: TypeAlias = Literal["mean", "sum", "none"]
"""What becomes of the samples' losses."""
_LOSS_REDUCTION = _native.Choices[LossReduction]("mean", "sum", "none")


class Dropped(NamedTuple):
    """What `dropout` gives."""

    output: cupola.Array
    """The elements that were kept, scaled, and zeros."""
    mask: cupola.Array
    """Which were kept."""


_ATTENTION_OPTIONS = _native.Options(
    ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_double, ctypes.c_bool
)


def _attention_options(
    causal: object, mask: object, bias: object, scale: object, deterministic: object
) -> object:
    return _ATTENTION_OPTIONS(
        _native.NO_CHOICE if causal is None else _CAUSAL.code(causal, "causal"),
        None if mask is None else _native.pointer(mask, cupola.Array, "mask"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _native.UNSET if scale is None else _native.real(scale, "scale"),
        _native.flag(deterministic, "deterministic"),
    )


class Attended(NamedTuple):
    """What `attention_with_logsumexp` gives."""

    output: cupola.Array
    """The result of `attention`."""
    logsumexp: cupola.Array
    """The logarithm of each query's sum of exponentials, as f32."""


class AttentionGradients(NamedTuple):
    """What `attention_backward` gives."""

    q: cupola.Array
    """That of the queries."""
    k: cupola.Array
    """That of the keys."""
    v: cupola.Array
    """That of the values."""


_CONV_OPTIONS = _native.Options(
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_bool,
    ctypes.c_bool,
    ctypes.c_bool,
    ctypes.c_int64,
)


def _conv_options(
    stride: object,
    padding: object,
    output_padding: object,
    dilation: object,
    groups: object,
    allow_tf32: object,
    deterministic: object,
    benchmark: object,
    max_workspace: object,
) -> object:
    return _CONV_OPTIONS(
        *((None, 0) if stride is None else _native.size_list(stride, "stride")),
        *((None, 0) if padding is None else _native.size_list(padding, "padding")),
        *(
            (None, 0)
            if output_padding is None
            else _native.size_list(output_padding, "output_padding")
        ),
        *((None, 0) if dilation is None else _native.size_list(dilation, "dilation")),
        _native.size(groups, "groups"),
        _native.flag(allow_tf32, "allow_tf32"),
        _native.flag(deterministic, "deterministic"),
        _native.flag(benchmark, "benchmark"),
        _native.UNSET if max_workspace is None else _native.size(max_workspace, "max_workspace"),
    )


_CROSS_ENTROPY_OPTIONS = _native.Options(
    ctypes.c_void_p, ctypes.c_int64, ctypes.c_double, ctypes.c_int32
)


def _cross_entropy_options(
    weight: object, ignore_index: object, label_smoothing: object, reduction: object
) -> object:
    return _CROSS_ENTROPY_OPTIONS(
        None if weight is None else _native.pointer(weight, cupola.Array, "weight"),
        _native.signed(ignore_index, "ignore_index"),
        _native.real(label_smoothing, "label_smoothing"),
        _LOSS_REDUCTION.code(reduction, "reduction"),
    )


_NORM_OPTIONS = _native.Options(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_double)


def _norm_options(weight: object, bias: object, eps: object) -> object:
    return _NORM_OPTIONS(
        None if weight is None else _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _native.UNSET if eps is None else _native.real(eps, "eps"),
    )


_BATCH_NORM_OPTIONS = _native.Options(
    ctypes.c_void_p, ctypes.c_void_p, ctypes.c_double, ctypes.c_double
)


def _batch_norm_options(weight: object, bias: object, eps: object, momentum: object) -> object:
    return _BATCH_NORM_OPTIONS(
        None if weight is None else _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _native.real(eps, "eps"),
        _native.real(momentum, "momentum"),
    )


class NormGradients(NamedTuple):
    """The gradients of a normalisation."""

    input: cupola.Array
    """That of its input."""
    weight: cupola.Array | None
    """That of its weight, if it has one."""
    bias: cupola.Array | None
    """That of its bias, if it has one."""


class BatchNormalized(NamedTuple):
    """What `batch_norm_training` gives."""

    output: cupola.Array
    """The normalised batch."""
    mean: cupola.Array
    """Its mean for each channel."""
    var: cupola.Array
    """Its variance for each channel, with no correction."""


class FusedConv(NamedTuple):
    """The parameters of one convolution that also does a batch normalisation's work."""

    weight: cupola.Array
    """The scaled weight."""
    bias: cupola.Array
    """The shifted bias."""


_POOL_OPTIONS = _native.Options(
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_bool,
    ctypes.c_bool,
)


def _pool_options(
    stride: object, padding: object, dilation: object, ceil_mode: object, count_include_pad: object
) -> object:
    return _POOL_OPTIONS(
        *((None, 0) if stride is None else _native.size_list(stride, "stride")),
        *((None, 0) if padding is None else _native.size_list(padding, "padding")),
        *((None, 0) if dilation is None else _native.size_list(dilation, "dilation")),
        _native.flag(ceil_mode, "ceil_mode"),
        _native.flag(count_include_pad, "count_include_pad"),
    )


def activated(activation: cupola.blas.Activation, x: cupola.Expr) -> cupola.Expr:
    """An activation as part of an expression, where it costs no kernel of its own."""
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_activated(
        _blas._ACTIVATION.code(activation, "activation"),
        _native.pointer(x, cupola.Expr, "x"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Expr._adopted(result_, _native.place_of(x))


def relu(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """Each element, or 0 if that is more."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_relu(stream._pointer, _native.pointer(x, cupola.Array, "x"), result_):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def gelu(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """Each element times the normal distribution's share below it."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_gelu(stream._pointer, _native.pointer(x, cupola.Array, "x"), result_):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def gelu_tanh(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The approximation of `gelu` by `tanh`."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_gelu_tanh(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def silu(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """Each element times its sigmoid."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_silu(stream._pointer, _native.pointer(x, cupola.Array, "x"), result_):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def sigmoid(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """`1 / (1 + exp(-x))`."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_sigmoid(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def tanh(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The hyperbolic tangent."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_tanh(stream._pointer, _native.pointer(x, cupola.Array, "x"), result_):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def channels_last(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """A copy in which the channels are neighbours in memory: the fastest for f16 and bf16."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_channels_last(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def relu_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `relu`. What is `saved` is its input or its output."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_relu_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def gelu_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `gelu`. What is `saved` is its input."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_gelu_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def gelu_tanh_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `gelu_tanh`. What is `saved` is its input."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_gelu_tanh_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def silu_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `silu`. What is `saved` is its input."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_silu_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def sigmoid_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `sigmoid`. What is `saved` is its output."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_sigmoid_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def tanh_backward(
    grad: cupola.Array, saved: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `tanh`. What is `saved` is its output."""
    stream = _native.stream_for(stream, grad, saved)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_tanh_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(saved, cupola.Array, "saved"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def softmax(
    x: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> cupola.Array:
    """`exp(x) / sum(exp(x))` along an axis. No exponential overflows.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_softmax(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _core._axis_options(axis), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def softmax_into(
    x: cupola.Array, out: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> None:
    """`softmax` into `out`.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_softmax_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _core._axis_options(axis),
    ):
        raise _native.failure(failed_)


def log_softmax(
    x: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The logarithm of `softmax`, which stays finite where that underflows.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_log_softmax(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _core._axis_options(axis), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def log_softmax_into(
    x: cupola.Array, out: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> None:
    """`log_softmax` into `out`.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_log_softmax_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _core._axis_options(axis),
    ):
        raise _native.failure(failed_)


def softmax_backward(
    grad: cupola.Array, output: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `softmax`, from its output.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, grad, output)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_softmax_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(output, cupola.Array, "output"),
        _core._axis_options(axis),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def log_softmax_backward(
    grad: cupola.Array, output: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `log_softmax`, from its output.

    Keyword Args:
        axis: A negative one counts from the end.
    """
    stream = _native.stream_for(stream, grad, output)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_log_softmax_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(output, cupola.Array, "output"),
        _core._axis_options(axis),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def dropout(
    x: cupola.Array,
    p: float,
    generator: cupola.rand.Generator,
    *,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.Dropped:
    """Sets each element to zero with probability `p`, and scales the others to keep the mean."""
    stream = _native.stream_for(stream, x, generator)
    output_ = ctypes.c_void_p()
    mask_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_dropout(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.real(p, "p"),
        _native.pointer(generator, cupola.rand.Generator, "generator"),
        output_,
        mask_,
    ):
        raise _native.failure(failed_)
    return Dropped(
        cupola.Array._adopted(output_, stream._place), cupola.Array._adopted(mask_, stream._place)
    )


def dropout_backward(
    grad: cupola.Array, mask: cupola.Array, p: float, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `dropout`."""
    stream = _native.stream_for(stream, grad, mask)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_dropout_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(mask, cupola.Array, "mask"),
        _native.real(p, "p"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def attention(
    q: cupola.Array,
    k: cupola.Array,
    v: cupola.Array,
    *,
    causal: cupola.dnn.Causal | None = None,
    mask: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    scale: float | None = None,
    deterministic: bool = False,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """PyTorch's `scaled_dot_product_attention`. The arrays are `[batch, heads, positions,
    depth]`.

    Keyword Args:
        causal: Hides each query's later keys.
        mask: Hides the keys where it is false. It broadcasts to `[batch, heads, queries,
            keys]`.
        bias: Is added to the scaled scores, and broadcasts likewise.
        scale: The factor of the dot products. By default one over the root of their
            length.
        deterministic: Asks for the same gradients on every run, which is slower.
    """
    stream = _native.stream_for(stream, q, k, v)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_attention(
        stream._pointer,
        _native.pointer(q, cupola.Array, "q"),
        _native.pointer(k, cupola.Array, "k"),
        _native.pointer(v, cupola.Array, "v"),
        _attention_options(causal, mask, bias, scale, deterministic),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def attention_into(
    q: cupola.Array,
    k: cupola.Array,
    v: cupola.Array,
    out: cupola.Array,
    *,
    causal: cupola.dnn.Causal | None = None,
    mask: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    scale: float | None = None,
    deterministic: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`attention` into `out`.

    Keyword Args:
        causal: Hides each query's later keys.
        mask: Hides the keys where it is false. It broadcasts to `[batch, heads, queries,
            keys]`.
        bias: Is added to the scaled scores, and broadcasts likewise.
        scale: The factor of the dot products. By default one over the root of their
            length.
        deterministic: Asks for the same gradients on every run, which is slower.
    """
    stream = _native.stream_for(stream, q, k, v, out)
    if failed_ := _cupola_dnn_attention_into(
        stream._pointer,
        _native.pointer(q, cupola.Array, "q"),
        _native.pointer(k, cupola.Array, "k"),
        _native.pointer(v, cupola.Array, "v"),
        _native.pointer(out, cupola.Array, "out"),
        _attention_options(causal, mask, bias, scale, deterministic),
    ):
        raise _native.failure(failed_)


def attention_with_logsumexp(
    q: cupola.Array,
    k: cupola.Array,
    v: cupola.Array,
    *,
    causal: cupola.dnn.Causal | None = None,
    mask: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    scale: float | None = None,
    deterministic: bool = False,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.Attended:
    """`attention`, with what `attention_backward` needs.

    Keyword Args:
        causal: Hides each query's later keys.
        mask: Hides the keys where it is false. It broadcasts to `[batch, heads, queries,
            keys]`.
        bias: Is added to the scaled scores, and broadcasts likewise.
        scale: The factor of the dot products. By default one over the root of their
            length.
        deterministic: Asks for the same gradients on every run, which is slower.
    """
    stream = _native.stream_for(stream, q, k, v)
    output_ = ctypes.c_void_p()
    logsumexp_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_attention_with_logsumexp(
        stream._pointer,
        _native.pointer(q, cupola.Array, "q"),
        _native.pointer(k, cupola.Array, "k"),
        _native.pointer(v, cupola.Array, "v"),
        _attention_options(causal, mask, bias, scale, deterministic),
        output_,
        logsumexp_,
    ):
        raise _native.failure(failed_)
    return Attended(
        cupola.Array._adopted(output_, stream._place),
        cupola.Array._adopted(logsumexp_, stream._place),
    )


def attention_backward(
    grad: cupola.Array,
    q: cupola.Array,
    k: cupola.Array,
    v: cupola.Array,
    output: cupola.Array,
    logsumexp: cupola.Array,
    *,
    causal: cupola.dnn.Causal | None = None,
    mask: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    scale: float | None = None,
    deterministic: bool = False,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.AttentionGradients:
    """The gradients of the inputs, given what `attention_with_logsumexp` made of them.

    Keyword Args:
        causal: Hides each query's later keys.
        mask: Hides the keys where it is false. It broadcasts to `[batch, heads, queries,
            keys]`.
        bias: Is added to the scaled scores, and broadcasts likewise.
        scale: The factor of the dot products. By default one over the root of their
            length.
        deterministic: Asks for the same gradients on every run, which is slower.
    """
    stream = _native.stream_for(stream, grad, q, k, v, output, logsumexp)
    q_ = ctypes.c_void_p()
    k_ = ctypes.c_void_p()
    v_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_attention_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(q, cupola.Array, "q"),
        _native.pointer(k, cupola.Array, "k"),
        _native.pointer(v, cupola.Array, "v"),
        _native.pointer(output, cupola.Array, "output"),
        _native.pointer(logsumexp, cupola.Array, "logsumexp"),
        _attention_options(causal, mask, bias, scale, deterministic),
        q_,
        k_,
        v_,
    ):
        raise _native.failure(failed_)
    return AttentionGradients(
        cupola.Array._adopted(q_, stream._place),
        cupola.Array._adopted(k_, stream._place),
        cupola.Array._adopted(v_, stream._place),
    )


def conv(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    residual: cupola.Array | None = None,
    activation: cupola.blas.Activation | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`activation(convolution + bias + residual)`, where `x` is `[batch, channels, ...]` and
    `weight` is `[filters, channels / groups, ...]`. The kernel is not flipped.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        None if residual is None else _native.pointer(residual, cupola.Array, "residual"),
        _native.NO_CHOICE
        if activation is None
        else _blas._ACTIVATION.code(activation, "activation"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_into(
    x: cupola.Array,
    weight: cupola.Array,
    out: cupola.Array,
    bias: cupola.Array | None = None,
    residual: cupola.Array | None = None,
    activation: cupola.blas.Activation | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> None:
    """`conv` into `out`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight, out)
    if failed_ := _cupola_dnn_conv_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        _native.pointer(out, cupola.Array, "out"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        None if residual is None else _native.pointer(residual, cupola.Array, "residual"),
        _native.NO_CHOICE
        if activation is None
        else _blas._ACTIVATION.code(activation, "activation"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
    ):
        raise _native.failure(failed_)


def conv_transpose(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    residual: cupola.Array | None = None,
    activation: cupola.blas.Activation | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """As `conv`, transposed, where `weight` is `[channels, filters / groups, ...]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        None if residual is None else _native.pointer(residual, cupola.Array, "residual"),
        _native.NO_CHOICE
        if activation is None
        else _blas._ACTIVATION.code(activation, "activation"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose_into(
    x: cupola.Array,
    weight: cupola.Array,
    out: cupola.Array,
    bias: cupola.Array | None = None,
    residual: cupola.Array | None = None,
    activation: cupola.blas.Activation | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> None:
    """`conv_transpose` into `out`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight, out)
    if failed_ := _cupola_dnn_conv_transpose_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        _native.pointer(out, cupola.Array, "out"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        None if residual is None else _native.pointer(residual, cupola.Array, "residual"),
        _native.NO_CHOICE
        if activation is None
        else _blas._ACTIVATION.code(activation, "activation"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
    ):
        raise _native.failure(failed_)


def conv1d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv` of `[batch, channels, length]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv1d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv2d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv` of `[batch, channels, height, width]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv2d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv3d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv` of `[batch, channels, depth, height, width]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv3d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose1d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv_transpose` of `[batch, channels, length]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose1d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose2d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv_transpose` of `[batch, channels, height, width]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose2d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose3d(
    x: cupola.Array,
    weight: cupola.Array,
    bias: cupola.Array | None = None,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`conv_transpose` of `[batch, channels, depth, height, width]`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose3d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_backward_input(
    grad: cupola.Array,
    input_shape: int | Sequence[int],
    weight: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the input of `conv`, from that of its sums before any activation.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, grad, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_backward_input(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        *_native.size_list(input_shape, "input_shape"),
        _native.pointer(weight, cupola.Array, "weight"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose_backward_input(
    grad: cupola.Array,
    input_shape: int | Sequence[int],
    weight: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the input of `conv_transpose`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, grad, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose_backward_input(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        *_native.size_list(input_shape, "input_shape"),
        _native.pointer(weight, cupola.Array, "weight"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_backward_weight(
    grad: cupola.Array,
    x: cupola.Array,
    weight: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the weight of `conv`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, grad, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_backward_weight(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_transpose_backward_weight(
    grad: cupola.Array,
    x: cupola.Array,
    weight: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    output_padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    groups: int = 1,
    allow_tf32: bool = False,
    deterministic: bool = False,
    benchmark: bool = False,
    max_workspace: int | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the weight of `conv_transpose`.

    Keyword Args:
        stride: The distance between windows. By default 1.
        padding: The zeros at both ends of an axis. A transposed convolution cuts as many
            from its result.
        output_padding: What a transposed convolution adds at the end of an axis.
        dilation: The distance between a window's elements. By default 1.
        groups: Splits the channels into groups that do not mix.
        allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
            cores.
        deterministic: Asks for the same bits on every run with one kind of GPU and one
            cuDNN.
        benchmark: Times cuDNN's likeliest engines when these shapes first come, which
            synchronises.
        max_workspace: Leaves out engines that need more bytes of temporary memory.
    """
    stream = _native.stream_for(stream, grad, x, weight)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_transpose_backward_weight(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(weight, cupola.Array, "weight"),
        _conv_options(
            stride,
            padding,
            output_padding,
            dilation,
            groups,
            allow_tf32,
            deterministic,
            benchmark,
            max_workspace,
        ),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def conv_backward_bias(grad: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The gradient of the bias of a convolution, transposed or not."""
    stream = _native.stream_for(stream, grad)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_conv_backward_bias(
        stream._pointer, _native.pointer(grad, cupola.Array, "grad"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def cross_entropy(
    logits: cupola.Array,
    target: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    ignore_index: int = -100,
    label_smoothing: float = 0,
    reduction: cupola.dnn.LossReduction = "mean",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`-log_softmax(logits)[target]`, as f32. The classes are axis 1, and `target` holds i64. A
    target that is neither a class nor ignored makes its sample's loss NaN.

    Keyword Args:
        weight: A weight for each class, as f32.
        ignore_index: The target of samples that have no loss and no gradient.
        label_smoothing: The share of each target, from 0 to 1, that is spread evenly
            over the classes.
        reduction: What becomes of the samples' losses.
    """
    stream = _native.stream_for(stream, logits, target)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_cross_entropy(
        stream._pointer,
        _native.pointer(logits, cupola.Array, "logits"),
        _native.pointer(target, cupola.Array, "target"),
        _cross_entropy_options(weight, ignore_index, label_smoothing, reduction),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def cross_entropy_backward(
    grad: cupola.Value,
    logits: cupola.Array,
    target: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    ignore_index: int = -100,
    label_smoothing: float = 0,
    reduction: cupola.dnn.LossReduction = "mean",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the logits. `grad` is that of the loss: a number, or an array of its
    shape.

    Keyword Args:
        weight: A weight for each class, as f32.
        ignore_index: The target of samples that have no loss and no gradient.
        label_smoothing: The share of each target, from 0 to 1, that is spread evenly
            over the classes.
        reduction: What becomes of the samples' losses.
    """
    stream = _native.stream_for(stream, logits, target)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_cross_entropy_backward(
        stream._pointer,
        _native.value(grad, "grad"),
        _native.pointer(logits, cupola.Array, "logits"),
        _native.pointer(target, cupola.Array, "target"),
        _cross_entropy_options(weight, ignore_index, label_smoothing, reduction),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def layer_norm(
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """Gives the last axes, which have `normalized_shape`, a mean of 0 and a variance of 1.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_layer_norm(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _norm_options(weight, bias, eps),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def layer_norm_into(
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    out: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> None:
    """`layer_norm` into `out`.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_layer_norm_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _native.pointer(out, cupola.Array, "out"),
        _norm_options(weight, bias, eps),
    ):
        raise _native.failure(failed_)


def rms_norm(
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """Divides by the root of the mean square over the last axes, which have `normalized_shape`.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_rms_norm(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _norm_options(weight, bias, eps),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def rms_norm_into(
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    out: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> None:
    """`rms_norm` into `out`.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_rms_norm_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _native.pointer(out, cupola.Array, "out"),
        _norm_options(weight, bias, eps),
    ):
        raise _native.failure(failed_)


def layer_norm_backward(
    grad: cupola.Array,
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.NormGradients:
    """The gradients of `layer_norm`.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, grad, x)
    input_ = ctypes.c_void_p()
    weight_ = ctypes.c_void_p()
    bias_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_layer_norm_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _norm_options(weight, bias, eps),
        input_,
        weight_,
        bias_,
    ):
        raise _native.failure(failed_)
    return NormGradients(
        cupola.Array._adopted(input_, stream._place),
        cupola.Array._adopted(weight_, stream._place) if weight_ else None,
        cupola.Array._adopted(bias_, stream._place) if bias_ else None,
    )


def rms_norm_backward(
    grad: cupola.Array,
    x: cupola.Array,
    normalized_shape: int | Sequence[int],
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.NormGradients:
    """The gradients of `rms_norm`.

    Keyword Args:
        weight: A factor for each normalised element.
        bias: A term for each.
        eps: What is added under the root. By default 1e-5 for `layer_norm`, and the
            epsilon of f32 for `rms_norm`.
    """
    stream = _native.stream_for(stream, grad, x)
    input_ = ctypes.c_void_p()
    weight_ = ctypes.c_void_p()
    bias_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_rms_norm_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(normalized_shape, "normalized_shape"),
        _norm_options(weight, bias, eps),
        input_,
        weight_,
        bias_,
    ):
        raise _native.failure(failed_)
    return NormGradients(
        cupola.Array._adopted(input_, stream._place),
        cupola.Array._adopted(weight_, stream._place) if weight_ else None,
        cupola.Array._adopted(bias_, stream._place) if bias_ else None,
    )


def batch_norm(
    x: cupola.Array,
    mean: cupola.Array,
    var: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float = 1e-5,
    momentum: float = 0.1,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """Normalises each channel with given statistics, as in inference.

    Keyword Args:
        weight: A factor for each channel.
        bias: A term for each channel.
        eps: What is added to the variance.
        momentum: The share of a batch in the running statistics.
    """
    stream = _native.stream_for(stream, x, mean, var)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_batch_norm(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(mean, cupola.Array, "mean"),
        _native.pointer(var, cupola.Array, "var"),
        _batch_norm_options(weight, bias, eps, momentum),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def batch_norm_training(
    x: cupola.Array,
    running_mean: cupola.Array | None = None,
    running_var: cupola.Array | None = None,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float = 1e-5,
    momentum: float = 0.1,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.BatchNormalized:
    """`batch_norm` with the statistics of `x` itself, which it blends into any running ones.

    Keyword Args:
        weight: A factor for each channel.
        bias: A term for each channel.
        eps: What is added to the variance.
        momentum: The share of a batch in the running statistics.
    """
    stream = _native.stream_for(stream, x)
    output_ = ctypes.c_void_p()
    mean_ = ctypes.c_void_p()
    var_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_batch_norm_training(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        None
        if running_mean is None
        else _native.pointer(running_mean, cupola.Array, "running_mean"),
        None if running_var is None else _native.pointer(running_var, cupola.Array, "running_var"),
        _batch_norm_options(weight, bias, eps, momentum),
        output_,
        mean_,
        var_,
    ):
        raise _native.failure(failed_)
    return BatchNormalized(
        cupola.Array._adopted(output_, stream._place),
        cupola.Array._adopted(mean_, stream._place),
        cupola.Array._adopted(var_, stream._place),
    )


def batch_norm_inference_backward(
    grad: cupola.Array,
    x: cupola.Array,
    mean: cupola.Array,
    var: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float = 1e-5,
    momentum: float = 0.1,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.NormGradients:
    """The gradients of `batch_norm`, whose statistics are constants.

    Keyword Args:
        weight: A factor for each channel.
        bias: A term for each channel.
        eps: What is added to the variance.
        momentum: The share of a batch in the running statistics.
    """
    stream = _native.stream_for(stream, grad, x, mean, var)
    input_ = ctypes.c_void_p()
    weight_ = ctypes.c_void_p()
    bias_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_batch_norm_inference_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(mean, cupola.Array, "mean"),
        _native.pointer(var, cupola.Array, "var"),
        _batch_norm_options(weight, bias, eps, momentum),
        input_,
        weight_,
        bias_,
    ):
        raise _native.failure(failed_)
    return NormGradients(
        cupola.Array._adopted(input_, stream._place),
        cupola.Array._adopted(weight_, stream._place) if weight_ else None,
        cupola.Array._adopted(bias_, stream._place) if bias_ else None,
    )


def batch_norm_training_backward(
    grad: cupola.Array,
    x: cupola.Array,
    mean: cupola.Array,
    var: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float = 1e-5,
    momentum: float = 0.1,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.NormGradients:
    """The gradients of `batch_norm_training`, given the statistics that it gave.

    Keyword Args:
        weight: A factor for each channel.
        bias: A term for each channel.
        eps: What is added to the variance.
        momentum: The share of a batch in the running statistics.
    """
    stream = _native.stream_for(stream, grad, x, mean, var)
    input_ = ctypes.c_void_p()
    weight_ = ctypes.c_void_p()
    bias_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_batch_norm_training_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(mean, cupola.Array, "mean"),
        _native.pointer(var, cupola.Array, "var"),
        _batch_norm_options(weight, bias, eps, momentum),
        input_,
        weight_,
        bias_,
    ):
        raise _native.failure(failed_)
    return NormGradients(
        cupola.Array._adopted(input_, stream._place),
        cupola.Array._adopted(weight_, stream._place) if weight_ else None,
        cupola.Array._adopted(bias_, stream._place) if bias_ else None,
    )


def fuse_conv_bn_weights(
    conv_weight: cupola.Array,
    conv_bias: cupola.Array | None,
    mean: cupola.Array,
    var: cupola.Array,
    *,
    weight: cupola.Array | None = None,
    bias: cupola.Array | None = None,
    eps: float = 1e-5,
    momentum: float = 0.1,
    stream: cupola.Stream | None = None,
) -> cupola.dnn.FusedConv:
    """Folds a `batch_norm` into the `conv` before it, which may have a bias. The options are
    those of the normalisation.

    Keyword Args:
        weight: A factor for each channel.
        bias: A term for each channel.
        eps: What is added to the variance.
        momentum: The share of a batch in the running statistics.
    """
    stream = _native.stream_for(stream, conv_weight, mean, var)
    weight_ = ctypes.c_void_p()
    bias_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_fuse_conv_bn_weights(
        stream._pointer,
        _native.pointer(conv_weight, cupola.Array, "conv_weight"),
        None if conv_bias is None else _native.pointer(conv_bias, cupola.Array, "conv_bias"),
        _native.pointer(mean, cupola.Array, "mean"),
        _native.pointer(var, cupola.Array, "var"),
        _batch_norm_options(weight, bias, eps, momentum),
        weight_,
        bias_,
    ):
        raise _native.failure(failed_)
    return FusedConv(
        cupola.Array._adopted(weight_, stream._place), cupola.Array._adopted(bias_, stream._place)
    )


def max_pool(
    x: cupola.Array,
    kernel: int | Sequence[int],
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The largest element of each window of `[batch, channels, ...]`, or NaN if it has one.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_max_pool(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(kernel, "kernel"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def max_pool_into(
    x: cupola.Array,
    kernel: int | Sequence[int],
    out: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> None:
    """`max_pool` into `out`.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_max_pool_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(kernel, "kernel"),
        _native.pointer(out, cupola.Array, "out"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
    ):
        raise _native.failure(failed_)


def avg_pool(
    x: cupola.Array,
    kernel: int | Sequence[int],
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The average of each window of `[batch, channels, ...]`.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_avg_pool(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(kernel, "kernel"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def avg_pool_into(
    x: cupola.Array,
    kernel: int | Sequence[int],
    out: cupola.Array,
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> None:
    """`avg_pool` into `out`.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_dnn_avg_pool_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(kernel, "kernel"),
        _native.pointer(out, cupola.Array, "out"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
    ):
        raise _native.failure(failed_)


def adaptive_avg_pool(
    x: cupola.Array, output_size: int | Sequence[int], *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """Averages of windows that are chosen to give `output_size`."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_adaptive_avg_pool(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(output_size, "output_size"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def max_pool_backward(
    grad: cupola.Array,
    x: cupola.Array,
    kernel: int | Sequence[int],
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the input of `max_pool`. Of equal maxima the first gets it all.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, grad, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_max_pool_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        _native.pointer(x, cupola.Array, "x"),
        *_native.size_list(kernel, "kernel"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def avg_pool_backward(
    grad: cupola.Array,
    input_shape: int | Sequence[int],
    kernel: int | Sequence[int],
    *,
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] | None = None,
    dilation: int | Sequence[int] | None = None,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The gradient of the input of `avg_pool`.

    Keyword Args:
        stride: The distance between windows. By default their size.
        padding: What is added at both ends of an axis: at most half the kernel.
        dilation: The distance between a window's elements, for a maximum.
        ceil_mode: Whether a last window may hang over the end.
        count_include_pad: Whether padding counts as zeros in an average.
    """
    stream = _native.stream_for(stream, grad)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_avg_pool_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        *_native.size_list(input_shape, "input_shape"),
        *_native.size_list(kernel, "kernel"),
        _pool_options(stride, padding, dilation, ceil_mode, count_include_pad),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def adaptive_avg_pool_backward(
    grad: cupola.Array, input_shape: int | Sequence[int], *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The gradient of the input of `adaptive_avg_pool`."""
    stream = _native.stream_for(stream, grad)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_dnn_adaptive_avg_pool_backward(
        stream._pointer,
        _native.pointer(grad, cupola.Array, "grad"),
        *_native.size_list(input_shape, "input_shape"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


_cupola_dnn_activated = _native.function(
    "cupola_dnn_activated", ctypes.c_int32, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_relu = _native.function(
    "cupola_dnn_relu", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_gelu = _native.function(
    "cupola_dnn_gelu", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_gelu_tanh = _native.function(
    "cupola_dnn_gelu_tanh", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_silu = _native.function(
    "cupola_dnn_silu", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_sigmoid = _native.function(
    "cupola_dnn_sigmoid", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_tanh = _native.function(
    "cupola_dnn_tanh", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_channels_last = _native.function(
    "cupola_dnn_channels_last", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_dnn_relu_backward = _native.function(
    "cupola_dnn_relu_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_gelu_backward = _native.function(
    "cupola_dnn_gelu_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_gelu_tanh_backward = _native.function(
    "cupola_dnn_gelu_tanh_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_silu_backward = _native.function(
    "cupola_dnn_silu_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_sigmoid_backward = _native.function(
    "cupola_dnn_sigmoid_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_tanh_backward = _native.function(
    "cupola_dnn_tanh_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_softmax = _native.function(
    "cupola_dnn_softmax",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_softmax_into = _native.function(
    "cupola_dnn_softmax_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_dnn_log_softmax = _native.function(
    "cupola_dnn_log_softmax",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_log_softmax_into = _native.function(
    "cupola_dnn_log_softmax_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_softmax_backward = _native.function(
    "cupola_dnn_softmax_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_log_softmax_backward = _native.function(
    "cupola_dnn_log_softmax_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_dropout = _native.function(
    "cupola_dnn_dropout",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_dropout_backward = _native.function(
    "cupola_dnn_dropout_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_attention = _native.function(
    "cupola_dnn_attention",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_attention_into = _native.function(
    "cupola_dnn_attention_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_attention_with_logsumexp = _native.function(
    "cupola_dnn_attention_with_logsumexp",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_attention_backward = _native.function(
    "cupola_dnn_attention_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv = _native.function(
    "cupola_dnn_conv",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_into = _native.function(
    "cupola_dnn_conv_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_void_p,
)
_cupola_dnn_conv_transpose = _native.function(
    "cupola_dnn_conv_transpose",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose_into = _native.function(
    "cupola_dnn_conv_transpose_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_void_p,
)
_cupola_dnn_conv1d = _native.function(
    "cupola_dnn_conv1d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv2d = _native.function(
    "cupola_dnn_conv2d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv3d = _native.function(
    "cupola_dnn_conv3d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose1d = _native.function(
    "cupola_dnn_conv_transpose1d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose2d = _native.function(
    "cupola_dnn_conv_transpose2d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose3d = _native.function(
    "cupola_dnn_conv_transpose3d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_backward_input = _native.function(
    "cupola_dnn_conv_backward_input",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose_backward_input = _native.function(
    "cupola_dnn_conv_transpose_backward_input",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_backward_weight = _native.function(
    "cupola_dnn_conv_backward_weight",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_transpose_backward_weight = _native.function(
    "cupola_dnn_conv_transpose_backward_weight",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_conv_backward_bias = _native.function(
    "cupola_dnn_conv_backward_bias",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_cross_entropy = _native.function(
    "cupola_dnn_cross_entropy",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_cross_entropy_backward = _native.function(
    "cupola_dnn_cross_entropy_backward",
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_layer_norm = _native.function(
    "cupola_dnn_layer_norm",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_layer_norm_into = _native.function(
    "cupola_dnn_layer_norm_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_rms_norm = _native.function(
    "cupola_dnn_rms_norm",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_rms_norm_into = _native.function(
    "cupola_dnn_rms_norm_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_layer_norm_backward = _native.function(
    "cupola_dnn_layer_norm_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_rms_norm_backward = _native.function(
    "cupola_dnn_rms_norm_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_batch_norm = _native.function(
    "cupola_dnn_batch_norm",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_batch_norm_training = _native.function(
    "cupola_dnn_batch_norm_training",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_batch_norm_inference_backward = _native.function(
    "cupola_dnn_batch_norm_inference_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_batch_norm_training_backward = _native.function(
    "cupola_dnn_batch_norm_training_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_fuse_conv_bn_weights = _native.function(
    "cupola_dnn_fuse_conv_bn_weights",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_max_pool = _native.function(
    "cupola_dnn_max_pool",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_max_pool_into = _native.function(
    "cupola_dnn_max_pool_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_avg_pool = _native.function(
    "cupola_dnn_avg_pool",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_avg_pool_into = _native.function(
    "cupola_dnn_avg_pool_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_dnn_adaptive_avg_pool = _native.function(
    "cupola_dnn_adaptive_avg_pool",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_max_pool_backward = _native.function(
    "cupola_dnn_max_pool_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_avg_pool_backward = _native.function(
    "cupola_dnn_avg_pool_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_dnn_adaptive_avg_pool_backward = _native.function(
    "cupola_dnn_adaptive_avg_pool_backward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
