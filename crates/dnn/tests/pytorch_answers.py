"""Writes seeded random calls, with the results and gradients of PyTorch, to files in a folder.

Inputs are exact in f16 and in bf16, and PyTorch computes in f64, so one answer serves every type.
"""

import json
import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional as F

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
rng = random.Random(1)
torch.manual_seed(1)

# The settings, the arrays, and the result.
Call = tuple[dict[str, object], dict[str, Tensor], Tensor]


def values(*shape: int) -> Tensor:
    whole = (torch.randn(shape, dtype=torch.float64) * 32).round().clamp(-127, 127)
    return (whole / 32).to(DEVICE).requires_grad_()


def sizes(count: int, least: int, most: int) -> list[int]:
    return [rng.randint(least, most) for _ in range(count)]


def coin() -> bool:
    return rng.random() < 0.5


def conv(transposed: bool) -> Call:
    axes, groups = rng.choice([1, 2, 2, 3]), rng.choice([1, 1, 1, 2, 8])
    inputs, filters = (rng.choice([1, 3, 8, 16, 64 // groups]) for _ in range(2))
    kernel, stride, dilation = sizes(axes, 1, 4), sizes(axes, 1, 3), sizes(axes, 1, 2)
    options = {"stride": stride, "padding": sizes(axes, 0, 3), "dilation": dilation}
    if transposed:
        options["output_padding"] = [rng.randrange(step) for step in stride]
        inputs, filters = filters, inputs
    x = values(rng.randint(1, 4), groups * inputs, *sizes(axes, 7, [200, 24, 9][axes - 1]))
    shape = [groups * inputs, filters] if transposed else [groups * filters, inputs]
    arrays = {"x": x, "weight": values(*shape, *kernel), "bias": values(groups * filters)}
    function = getattr(F, f"conv{'_transpose' * transposed}{axes}d")
    return (
        {**options, "groups": groups},
        arrays,
        function(*arrays.values(), groups=groups, **options),
    )


def pool(kind: str) -> Call:
    axes = rng.randint(1, 3)
    x = values(rng.randint(1, 3), rng.choice([1, 5, 16]), *sizes(axes, 7, [300, 30, 12][axes - 1]))
    function, kernel = getattr(F, f"{kind}_pool{axes}d"), sizes(axes, 1, 4)
    options: dict[str, object] = {"output_size": sizes(axes, 1, 9)}
    if kind != "adaptive_avg":
        options = {"kernel_size": kernel, "stride": sizes(axes, 1, 3), "ceil_mode": coin()}
        options["padding"] = [rng.randint(0, size // 2) for size in kernel]
        options |= (
            {"dilation": sizes(axes, 1, 2)} if kind == "max" else {"count_include_pad": coin()}
        )
    return options, {"x": x}, function(x, **options)


def rows() -> Tensor:
    return values(
        *sizes(rng.randint(1, 2), 2, 9), rng.choice([8, 1]) * int(2 ** rng.uniform(2, 10))
    )


def elementwise(function: Callable[[Tensor], Tensor]) -> Call:
    x = rows()
    return {}, {"x": x}, function(x)


def softmax(function: Callable[[Tensor, int], Tensor]) -> Call:
    x, axis = rows(), rng.choice([-1, -1, 0, 1])
    return {"axis": axis}, {"x": x}, function(x, axis)


def norm(function: Callable[..., Tensor], parameters: list[str]) -> Call:
    x = rows()
    shape = x.shape[-rng.randint(1, 2) :]
    arrays = {name: values(*shape) for name in parameters}
    return {}, {"x": x, **arrays}, function(x, shape, **arrays, eps=1e-5)


def batch_norm() -> Call:
    x, training = values(rng.randint(8, 16), *sizes(rng.randint(1, 3), 1, 20)), coin()
    weight, bias, mean, var = (values(x.shape[1]) for _ in range(4))
    mean, var = mean.detach(), var.detach().abs() + 0.5
    result = F.batch_norm(x, mean.clone(), var.clone(), weight, bias, training)
    arrays = {"x": x, "weight": weight, "bias": bias, "mean": mean, "var": var}
    return {"training": training}, arrays, result


def cross_entropy() -> Call:
    x = values(rng.randint(2, 30), rng.randint(3, 700), *sizes(rng.randint(0, 2), 1, 4))
    target = torch.randint(x.shape[1], x[:, 0].shape).to(DEVICE)
    target[0] = -100
    weight = values(x.shape[1]).detach().abs() + 0.5
    options = {
        "label_smoothing": rng.choice([0, 0.125]),
        "reduction": rng.choice(["mean", "sum", "none"]),
    }
    result = F.cross_entropy(x, target, weight, **options)
    return options, {"x": x, "target": target, "weight": weight}, result


def attention() -> Call:
    batch, heads, group = sizes(3, 1, 3)
    queries, keys = (rng.choice([1, 128, 256, *sizes(4, 2, 300)]) for _ in range(2))
    keys, depth = max(keys, 2), rng.choice([20, 32, 64, 64, 80, 128, 128])
    q = values(batch, heads * group, queries, depth)
    arrays = {
        "q": q,
        "k": values(batch, heads, keys, depth),
        "v": values(batch, heads, keys, depth),
    }
    hiding = rng.choice(["", "upper_left", "upper_left", "lower_right", "mask", "bias"])
    every = torch.ones(queries, keys, dtype=torch.bool, device=DEVICE)
    masks = {
        "upper_left": every.tril(),
        "lower_right": every.tril(keys - queries),
        "mask": values(batch, 1, queries, keys).detach() > -0.5,
        "bias": values(heads * group, queries, keys).detach(),
    }
    result = F.scaled_dot_product_attention(*arrays.values(), masks.get(hiding), enable_gqa=True)
    return (
        {"hiding": hiding},
        arrays | {name: masks[name] for name in {"mask", "bias"} & {hiding}},
        result,
    )


# Each with the number of its calls.
LAYERS: dict[str, tuple[int, Callable[[], Call]]] = {
    "conv": (40, partial(conv, False)),
    "conv_transpose": (20, partial(conv, True)),
    "attention": (30, attention),
    **{f"{kind}_pool": (12, partial(pool, kind)) for kind in ["max", "avg", "adaptive_avg"]},
    **{
        name: (1, partial(elementwise, getattr(F, name)))
        for name in ["relu", "gelu", "silu", "sigmoid", "tanh"]
    },
    "gelu_tanh": (1, partial(elementwise, partial(F.gelu, approximate="tanh"))),
    "softmax": (10, partial(softmax, F.softmax)),
    "log_softmax": (10, partial(softmax, F.log_softmax)),
    "layer_norm": (10, partial(norm, F.layer_norm, ["weight", "bias"])),
    "rms_norm": (10, partial(norm, F.rms_norm, ["weight"])),
    "batch_norm": (10, batch_norm),
    "cross_entropy": (12, cross_entropy),
}

for layer, (count, make) in LAYERS.items():
    for number in range(count):
        options, arrays, result = make()
        grad = values(*result.shape).detach()
        result.backward(grad)
        gradients = {
            f"d{name}": array.grad for name, array in arrays.items() if array.requires_grad
        }
        stored = {**arrays, **gradients, "grad": grad, "result": result}
        save_file(
            {name: array.detach().float().contiguous().cpu() for name, array in stored.items()},
            Path(sys.argv[1]) / f"{layer}.{number}",
            {"options": json.dumps({**options, "layer": layer, "is_permuted": coin()})},
        )
