"""`cupola.dnn` against the formulas of `layers`, and gradients against their differences."""

from functools import partial

import cupola
import layers
import numpy as np
from cupola import asarray, dnn
from hypothesis import given, settings
from hypothesis import strategies as st
from layers import gradient, per_channel
from scipy import special, stats
from support import both, call, close, each, same, sample, wide

floats = partial(sample, "float32")
near = partial(close, dtype="float32")

ACTIVATIONS = {
    "relu": lambda x: x.clip(0),
    "gelu": lambda x: x * special.ndtr(x),
    "gelu_tanh": lambda x: x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3))),
    "silu": lambda x: x * special.expit(x),
    "sigmoid": special.expit,
    "tanh": np.tanh,
}


@each("name", ACTIVATIONS)
def test_activations(name):
    x, grad = floats(20, 20)
    y = call(getattr(dnn, name), x)
    near(y, ACTIVATIONS[name](wide(x)))
    saved = y if name in ("sigmoid", "tanh") else x
    near(call(getattr(dnn, f"{name}_backward"), grad, saved), gradient(ACTIVATIONS[name], x, grad))


@each("name", ["softmax", "log_softmax"])
@each("axis", [0, -1])
def test_softmax(name, axis):
    (x, grad), formula = floats((3, 5), (3, 5)), partial(getattr(special, name), axis=axis)
    y = both(dnn, name, x, axis=axis)
    near(y, formula(wide(x)))
    near(call(getattr(dnn, f"{name}_backward"), grad, y, axis=axis), gradient(formula, x, grad))


def test_half_precision_is_rounded_once():
    x = sample("float16", (3, 8))
    close(call(dnn.softmax, x), special.softmax(wide(x), -1), "float16", 1)


def test_channels_last():
    x = floats((2, 3, 4, 5))
    y = call(dnn.channels_last, x)
    same(y, x)
    assert y.strides == (60, 1, 15, 3)


def test_dropout():
    x = floats(5000)
    y, mask = call(dnn.dropout, x, 0.25, cupola.rand.Generator(1))
    assert stats.binomtest(mask.sum().item(), 5000, 0.75).pvalue > 1e-4
    for result in y, call(dnn.dropout_backward, x, mask, 0.25):
        near(result, wide(x) * mask.numpy() / 0.75)


@settings(max_examples=12)
@given(st.integers(1, 2), st.integers(0, 2), st.integers(1, 2), st.integers(1, 2))
def test_the_geometry_of_a_convolution(stride, padding, dilation, groups):
    x, weight = floats((2, 4, 7, 6), (6, 4 // groups, 3, 2))
    options = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
    near(both(dnn, "conv", x, weight, **options), layers.conv(x, weight, **options))


@each("rank", [1, 2, 3])
@each("name, more", [("conv", {}), ("conv_transpose", {"output_padding": 1})])
def test_convolutions_and_their_gradients(rank, name, more):
    options = {"stride": 2, "padding": 1, **more}
    formula = partial(getattr(layers, name), **options)
    x, weight, bias = floats((1, 2, *[4] * rank), (2, 2, *[3] * rank), 2)
    sums = formula(x, weight) + per_channel(bias, x)
    near(call(getattr(dnn, f"{name}{rank}d"), x, weight, bias, **options), sums)
    grad = floats(sums.shape, seed=1)
    fused = both(dnn, name, x, weight, bias=bias, residual=grad, activation="relu", **options)
    near(fused, (sums + grad).clip(0))
    of_input = call(getattr(dnn, f"{name}_backward_input"), grad, x.shape, weight, **options)
    near(of_input, gradient(lambda x: formula(x, weight), x, grad))
    of_weight = call(getattr(dnn, f"{name}_backward_weight"), grad, x, weight, **options)
    near(of_weight, gradient(partial(formula, x), weight, grad))
    near(call(dnn.conv_backward_bias, grad), wide(grad).sum((0, *range(2, grad.ndim))))


def test_how_a_convolution_is_computed_leaves_its_result():
    x, weight = floats((2, 4, 7, 6), (6, 4, 3, 2))
    options = {"deterministic": True, "benchmark": True, "max_workspace": 2**24}
    result = call(dnn.conv2d, x, weight, stride=(1, 2), **options)
    near(result, layers.conv(x, weight)[..., ::2])


@each(
    "name, options, fold",
    [
        ("max_pool", {"dilation": 2}, np.nanmax),
        ("avg_pool", {"count_include_pad": False}, np.nanmean),
        ("avg_pool", {}, lambda x, axes: np.nan_to_num(x).mean(axes)),
    ],
)
def test_pools(name, options, fold):
    def formula(x):
        return fold(layers.windows(x, (3, 2), 2, 1, options.get("dilation", 1), np.nan), (-2, -1))

    x, options = floats((1, 2, 7, 6)), {"stride": 2, "padding": 1, **options}
    y = both(dnn, name, x, (3, 2), **options)
    near(y, formula(wide(x)))
    grad, saved = floats(y.shape, seed=1), x if name == "max_pool" else x.shape
    result = call(getattr(dnn, f"{name}_backward"), grad, saved, (3, 2), **options)
    near(result, gradient(formula, x, grad))


def test_a_last_window_may_hang_over():
    x = np.float32([[[1, 2, 4, 3, 5]]])
    same(call(dnn.max_pool, x, 2, ceil_mode=True), np.float32([[[2, 4, 5]]]))


def test_adaptive_pools():
    def formula(x):
        return np.stack([x[..., :3].mean(-1), x[..., 2:].mean(-1)], -1)

    x, grad = floats((2, 3, 5), (2, 3, 2))
    near(call(dnn.adaptive_avg_pool, x, 2), formula(wide(x)))
    near(call(dnn.adaptive_avg_pool_backward, grad, x.shape), gradient(formula, x, grad))


@each("name", ["layer_norm", "rms_norm"])
def test_norms(name):
    x, grad, weight, bias = floats((3, 6), (3, 6), 6, 6)
    plain = partial(layers.normalized, axes=-1, eps=0.1, is_centred=name == "layer_norm")
    options, backward = (
        {"weight": weight, "bias": bias, "eps": 0.1},
        getattr(dnn, f"{name}_backward"),
    )
    near(both(dnn, name, x, 6, **options), plain(wide(x)) * weight + bias)
    found = call(backward, grad, x, 6, **options)
    near(found.input, gradient(plain, x, wide(grad) * weight))
    near(found.weight, (plain(wide(x)) * grad).sum(0))
    near(found.bias, wide(grad).sum(0))
    assert call(backward, grad, x, 6)[1:] == (None, None)


def test_batch_norm_in_training():
    x, grad, weight, bias, old = floats((4, 3, 5), (4, 3, 5), 3, 3, 3)
    plain, exact = partial(layers.normalized, axes=(0, 2), eps=0.1), wide(x)
    options, running = {"weight": weight, "bias": bias, "eps": 0.1}, [asarray(old), asarray(old**2)]
    y, mean, variance = call(dnn.batch_norm_training, x, *running, momentum=0.25, **options)
    near(y, plain(exact) * weight[:, None] + bias[:, None])
    near(mean, exact.mean((0, 2)))
    near(variance, exact.var((0, 2)))
    near(running[0], 0.75 * old + 0.25 * exact.mean((0, 2)))
    near(running[1], 0.75 * old**2 + 0.25 * exact.var((0, 2), ddof=1))
    found = call(dnn.batch_norm_training_backward, grad, x, mean, variance, **options)
    near(found.input, gradient(plain, x, wide(grad) * weight[:, None]))
    near(found.weight, (plain(exact) * grad).sum((0, 2)))
    near(found.bias, wide(grad).sum((0, 2)))


def test_batch_norm_in_inference():
    x, grad, kernel, weight, bias, mean = floats((4, 3, 5), (4, 3, 5), (3, 2, 2), 3, 3, 3)
    variance, options = np.float32([0.5, 1, 2]), {"weight": weight, "bias": bias, "eps": 0.1}
    root = np.sqrt(wide(variance) + 0.1)
    plain, factor = (x - mean[:, None]) / root[:, None], weight / root
    near(
        call(dnn.batch_norm, x, mean, variance, **options), plain * weight[:, None] + bias[:, None]
    )
    found = call(dnn.batch_norm_inference_backward, grad, x, mean, variance, **options)
    near(found.input, grad * factor[:, None])
    near(found.weight, (plain * grad).sum((0, 2)))
    fused = call(dnn.fuse_conv_bn_weights, kernel, variance, mean, variance, **options)
    near(fused.weight, kernel * factor[:, None, None])
    near(fused.bias, (variance - mean) * factor + bias)


@each(
    "options",
    [
        {"causal": "upper_left"},
        {"causal": "lower_right", "scale": 0.5},
        {"mask": np.tri(3, 5, 1, dtype=bool)},
        {"bias": floats((3, 5))},
    ],
)
def test_attention(options):
    q, k, v, grad = floats((1, 2, 3, 4), (1, 2, 5, 4), (1, 2, 5, 4), (1, 2, 3, 4))
    formula = partial(layers.attention, **options)
    near(both(dnn, "attention", q, k, v, **options), formula(q, k, v))
    y, logsumexp = call(dnn.attention_with_logsumexp, q, k, v, **options)
    near(logsumexp, special.logsumexp(layers.scores(q, k, **options), -1))
    found = call(dnn.attention_backward, grad, q, k, v, y, logsumexp, deterministic=True, **options)
    near(found.q, gradient(lambda q: formula(q, k, v), q, grad))
    near(found.k, gradient(lambda k: formula(q, k, v), k, grad))
    near(found.v, gradient(lambda v: formula(q, k, v), v, grad))


@each(
    "options",
    [
        {},
        {"weight": np.float32([1, 2, 3]), "ignore_index": 1},
        {"label_smoothing": 0.25, "reduction": "sum"},
        {"reduction": "none"},
    ],
)
def test_cross_entropy(options):
    x, target = floats((5, 3)), np.int64([0, 2, 1, 2, 0])
    formula = partial(layers.cross_entropy, target=target, **options)
    near(call(dnn.cross_entropy, x, target, **options), formula(wide(x)))
    grad = floats(5) if options.get("reduction") == "none" else 2
    near(call(dnn.cross_entropy_backward, grad, x, target, **options), gradient(formula, x, grad))
