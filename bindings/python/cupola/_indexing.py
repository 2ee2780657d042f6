"""NumPy's basic indexing."""

from __future__ import annotations

from types import EllipsisType
from typing import SupportsIndex, TypeAlias

import numpy as np

import cupola
from cupola import _native

Index: TypeAlias = SupportsIndex | slice | EllipsisType | None
Key: TypeAlias = Index | tuple[Index, ...]


def view(array: cupola.Array, key: Key) -> cupola.Array:
    indices = key if isinstance(key, tuple) else (key,)
    named = sum(index is not None and index is not ... for index in indices)
    if named > array.ndim or sum(index is ... for index in indices) > 1:
        raise cupola.Error("shape", f"{key!r} does not fit the shape {array.shape}")
    axis, unnamed = 0, array.ndim - named
    for index in indices:
        if index is ...:
            axis += unnamed
        elif index is None:
            array, axis = array.expand_dims(axis), axis + 1
        elif isinstance(index, slice):
            step = 1 if index.step is None else index.step
            array, axis = array.slice(axis, index.start, index.stop, step), axis + 1
        elif isinstance(index, int | np.integer) and not isinstance(index, bool):
            array = array.at(axis, int(index))
        else:
            raise _native.invalid(
                "an index", "an integer, a slice, ... or None (see `take`)", index
            )
    return array
