"""NumPy's basic indexing."""

from __future__ import annotations

import operator
from contextlib import suppress
from types import EllipsisType
from typing import SupportsIndex, TypeAlias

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
        else:
            array = array.at(axis, _position(index))
    return array


def _position(index: SupportsIndex) -> int:
    # To NumPy a bool is a mask, and a row of one index keeps the axis.
    is_bool = isinstance(index, bool) or "bool" in str(getattr(index, "dtype", ""))
    if not is_bool and getattr(index, "ndim", 0) == 0:
        with suppress(TypeError):
            return operator.index(index)
    raise _native.invalid("an index", "an integer, a slice, ... or None (see `take`)", index)
