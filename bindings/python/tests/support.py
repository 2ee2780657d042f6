"""What the tests share."""

import gc
from contextlib import contextmanager

import cupola
import numpy as np
import pytest

DEVICE = cupola.Device.best()
HOST = cupola.Device.host()
DTYPES = [str(dtype) for dtype in cupola.DType if dtype is not cupola.DType.bfloat16]
FIELDS = ["float32", "float64", "complex64", "complex128"]

each = pytest.mark.parametrize


def sample(dtype, *shapes, seed=0):
    """An array for each shape, or just the one, of normal numbers or of integers below 100."""
    random, kind, arrays = np.random.default_rng(seed), np.dtype(dtype).kind, []
    for shape in shapes:
        if kind in "fc":
            values = random.normal(size=shape) + (kind == "c" and 1j * random.normal(size=shape))
        else:
            values = random.integers(-99 * (kind == "i"), 2 if kind == "b" else 100, shape)
        arrays.append(np.asarray(values).astype(dtype))
    return arrays[0] if len(arrays) == 1 else arrays


def wide(x):
    """In double precision, so that a reference adds no error of its own."""
    return np.asarray(x).astype(np.result_type(np.asarray(x).dtype, np.float64))


def real_of(dtype):
    return np.finfo(dtype).dtype


def complex_of(dtype):
    return np.result_type(dtype, np.complex64)


def adjoint(a):
    return np.conj(np.swapaxes(a, -1, -2))


def same(actual, expected):
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
    np.testing.assert_array_equal(actual, expected)


def close(actual, expected, dtype, epsilons=32, scale=None):
    """Errors are in epsilons of the largest element, or of `scale` where terms may cancel."""
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert (actual.shape, actual.dtype) == (expected.shape, np.dtype(dtype))
    scale = np.abs(expected).max(initial=0) if scale is None else scale
    bound = epsilons * float(np.finfo(dtype).eps) * scale
    np.testing.assert_allclose(wide(actual), expected, rtol=0, atol=bound, equal_nan=False)


def ours(x):
    return cupola.asarray(x) if isinstance(x, np.ndarray) else x


def call(function, *arguments, **options):
    """Calls with NumPy's arrays copied to the device."""
    return function(*map(ours, arguments), **{key: ours(x) for key, x in options.items()})


def junk(shape, dtype):
    """An output that shows any element which was not written."""
    return cupola.asarray(np.full(shape, 77).astype(dtype))


def both(owner, name, *arguments, **options):
    """The result of a function, which its `_into` form must give too."""
    result = call(getattr(owner, name), *arguments, **options).numpy()
    out = junk(result.shape, result.dtype)
    assert call(getattr(owner, f"{name}_into"), *arguments, out=out, **options) is None
    if result.dtype.kind in "fc":
        close(out, result, result.dtype)
    else:
        same(out, result)
    return result


@contextmanager
def fails(kind, match=None):
    with pytest.raises(cupola.Error, match=match) as raised:
        yield
    assert raised.value.kind == kind, raised.value


def in_use(device):
    gc.collect()
    return device.pool_stats().in_use
