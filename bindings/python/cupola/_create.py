"""Making arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

import cupola
from cupola import _native
from cupola._dlpack import from_dlpack


def asarray(
    x: Any,
    device: cupola.Device | str | None = None,
    *,
    dtype: cupola.DTypeLike | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`x` as an array.

    An array of Cupola, PyTorch, CuPy or another library with DLPack is shared, with no copy, unless
    `device`, `stream` or `dtype` asks for another device or type. A NumPy array, or whatever NumPy
    makes one of, is copied to `device`: by default the current stream's, or `Device.best()`.
    """
    wanted = None if dtype is None else cupola.DType(_native.dtype_word(dtype, "dtype"))
    if isinstance(x, np.ndarray | np.generic) or not hasattr(x, "__dlpack__"):
        array = _copied(x, wanted, _native.stream_on(stream, device))
    else:
        array = x if isinstance(x, cupola.Array) else from_dlpack(x)
    if device is not None or stream is not None:
        stream = _native.stream_on(stream, device)
        array = array if array._place == stream._place else array.to_device(stream=stream)
    return array if wanted is None or wanted is array.dtype else array.astype(wanted, stream=stream)


def _copied(x: Any, wanted: cupola.DType | None, stream: cupola.Stream) -> cupola.Array:
    if isinstance(x, np.ma.MaskedArray):
        raise _native.invalid("x", "filled first, as an array has no mask", x)
    try:
        own = np.asarray(x, None if wanted in (None, cupola.DType.bfloat16) else wanted.dtype)
    except (OverflowError, TypeError, ValueError) as error:
        raise cupola.Error("invalid_argument", f"asarray: {error}") from error
    try:
        dtype = cupola.DType(own.dtype)
    except ValueError:
        raise cupola.Error("unsupported", f"asarray: no array holds {own.dtype}") from None
    own = np.asarray(own, own.dtype.newbyteorder("="), order="C")
    return cupola.Array.from_memory(own, own.shape, dtype, stream=stream)


def zeros(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike = "float64",
    *,
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """An array of zeros."""
    return cupola.Array.zeros(shape, dtype, device=device, stream=stream)


def ones(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike = "float64",
    *,
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """An array of ones."""
    return cupola.Array.full(shape, 1, dtype, device=device, stream=stream)


def full(
    shape: int | Sequence[int],
    value: complex | np.generic,
    dtype: cupola.DTypeLike | None = None,
    *,
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """An array with a number everywhere, by default of the type that NumPy gives that number."""
    dtype = _type_of(value) if dtype is None else dtype
    return cupola.Array.full(shape, value, dtype, device=device, stream=stream)


def eye(
    n: int,
    dtype: cupola.DTypeLike = "float64",
    *,
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The `n` by `n` identity matrix."""
    return cupola.Array.eye(n, dtype, device=device, stream=stream)


def arange(
    start: float | np.generic,
    stop: float | np.generic | None = None,
    step: float | np.generic = 1,
    dtype: cupola.DTypeLike | None = None,
    *,
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`start`, `start + step` and so on, stopping before `stop`. One number alone is `stop`."""
    start, stop = (0, start) if stop is None else (start, stop)
    dtype = _type_of(start, stop, step) if dtype is None else dtype
    return cupola.Array.arange(start, stop, step, dtype, device=device, stream=stream)


def _type_of(*numbers: object) -> np.dtype[Any]:
    for number in numbers:
        if not isinstance(number, int | float | complex | np.generic):
            raise _native.invalid("a value", "a number", number)
    return np.asarray(numbers).dtype
