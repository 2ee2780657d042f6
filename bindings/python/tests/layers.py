"""The layers of neural networks as plain formulas, in double precision."""

import numpy as np
from scipy import special


def gradient(function, x, grad):
    """That of `sum(function(x) * grad)`, by central differences: good to about 1e-9."""
    x, step = x.astype("float64"), 1e-5
    result = np.empty_like(x)
    for place in np.ndindex(x.shape):
        nudge = np.zeros_like(x)
        nudge[place] = step
        result[place] = np.sum((function(x + nudge) - function(x - nudge)) * grad) / (2 * step)
    return result


def windows(x, kernel, stride, padding, dilation=1, fill=0):
    """As `[batch, channels, *positions, *kernel]`."""
    rank = x.ndim - 2
    x = np.pad(x, [(0, 0)] * 2 + [(padding, padding)] * rank, constant_values=fill)
    spans = [dilation * (side - 1) + 1 for side in kernel]
    view = np.lib.stride_tricks.sliding_window_view(x, spans, range(2, x.ndim))
    return view[(..., *[slice(None, None, stride)] * rank, *[slice(None, None, dilation)] * rank)]


def per_channel(values, x):
    return values.reshape(-1, *[1] * (x.ndim - 2))


def conv(x, weight, stride=1, padding=0, dilation=1, groups=1):
    rank = x.ndim - 2
    patches = windows(x, weight.shape[2:], stride, padding, dilation)
    formula = "nc{0}{1},fc{1}->nf{0}".format("xyz"[:rank], "ijk"[:rank])
    parts = zip(np.split(patches, groups, 1), np.split(weight, groups), strict=True)
    return np.concatenate([np.einsum(formula, *part, dtype="float64") for part in parts], 1)


def conv_transpose(x, weight, stride, padding, output_padding):
    sides = zip(x.shape[2:], weight.shape[2:], strict=True)
    sides = [(n - 1) * stride + k + output_padding for n, k in sides]
    out = np.zeros((len(x), weight.shape[1], *sides))
    for tap in np.ndindex(weight.shape[2:]):
        places = [slice(i, i + n * stride, stride) for i, n in zip(tap, x.shape[2:], strict=True)]
        out[(..., *places)] += np.einsum("nc...,cf->nf...", x, weight[(..., *tap)], dtype="float64")
    return out[(..., *[slice(padding, side - padding) for side in sides])]


def normalized(x, axes, eps, is_centred=True):
    x = x - x.mean(axes, keepdims=True) * is_centred
    return x / np.sqrt((x * x).mean(axes, keepdims=True) + eps)


def scores(q, k, causal=None, mask=True, bias=0, scale=None):
    queries, keys = q.shape[2], k.shape[2]
    if causal:
        mask = np.tri(queries, keys, keys - queries if causal == "lower_right" else 0, dtype=bool)
    products = q.astype("float64") @ k.swapaxes(2, 3) * (scale or q.shape[3] ** -0.5)
    return np.where(mask, products + bias, -np.inf)


def attention(q, k, v, **options):
    return special.softmax(scores(q, k, **options), -1) @ v


def cross_entropy(x, target, weight=None, ignore_index=-100, label_smoothing=0, reduction="mean"):
    classes, counts = x.shape[1], target != ignore_index
    weight = np.ones(classes) if weight is None else weight.astype("float64")
    shares = np.eye(classes)[target] * (1 - label_smoothing) + label_smoothing / classes
    losses = -(special.log_softmax(x, 1) * shares * weight).sum(1) * counts
    mean = losses.sum() / weight[target[counts]].sum()
    return {"none": losses, "sum": losses.sum(), "mean": mean}[reduction]
