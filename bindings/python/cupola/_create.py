"""Making arrays."""

from __future__ import annotations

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
