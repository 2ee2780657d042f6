"""Arguments that cross as memory: values, lists and buffers."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable, Iterable
from numbers import Complex, Integral, Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import cupola
from cupola._native.arguments import real, signed, size
from cupola._native.handles import pointer
from cupola._native.library import invalid

__all__ = [
    "Buffer",
    "RawValue",
    "array_list",
    "numbers",
    "readable",
    "signed_list",
    "size_list",
    "value",
    "value_list",
    "writable",
]

Buffer: TypeAlias = "bytes | bytearray | memoryview | NDArray[Any]"
Packed: TypeAlias = tuple[bytes, int]
"""A list as C has it, and its length."""

# Tuples that are made once are the fastest to test against.
_INTEGERS, _SEQUENCES = (int, np.bool_, Integral), (list, tuple)


class RawValue(ctypes.Structure):
    """A `cupola_value_t`."""

    _fields_ = (("kind", ctypes.c_int32), ("first", ctypes.c_uint64), ("second", ctypes.c_uint64))


_words, _floats = struct.Struct("iQQ").pack, struct.Struct("idd").pack


def _packed_value(given: object, name: str) -> bytes:
    if isinstance(given, cupola.Array):
        return _words(5, given._pointer, 0)
    if isinstance(given, float):
        return _floats(3, given, 0)
    if isinstance(given, _INTEGERS) and -(2**63) <= (whole := int(given)) < 2**64:
        return _words(1 if whole < 0 else 2, whole % 2**64, 0)
    if isinstance(given, cupola.Expr):
        return _words(6, given._pointer, 0)
    if isinstance(given, Real):
        return _floats(3, real(given, name), 0)
    if isinstance(given, Complex):
        return _floats(4, given.real, given.imag)
    if isinstance(given, bytes):
        return _words(7, ctypes.cast(ctypes.c_char_p(given), ctypes.c_void_p).value, len(given))
    raise invalid(name, "a number, a Cupola Array (see cupola.asarray) or an Expr", given)


def value(given: object, name: str) -> RawValue:
    return RawValue.from_buffer_copy(_packed_value(given, name))


def _items(given: Any) -> tuple[Any, ...]:
    """Anything but a sequence of items is one item."""
    is_many = isinstance(given, _SEQUENCES) or (
        isinstance(given, Iterable)
        and not isinstance(given, cupola.Array | str | bytes)
        and getattr(given, "ndim", 1) != 0
    )
    return tuple(given) if is_many else (given,)


def _integer_lists(code: str, check: Callable[[Any, str], int]) -> Callable[[Any, str], Packed]:
    pack = struct.Struct(code).pack

    def packed(given: Any, name: str) -> Packed:
        if type(given) is int:
            return pack(check(given, name)), 1
        items = _items(given)
        return b"".join([pack(check(item, name)) for item in items]), len(items)

    return packed


class _Pointers(bytes):
    """They keep what they lead to alive, though another thread may empty the caller's list."""

    kept: object


def _pointer_lists(pack: Callable[[Any, str], bytes]) -> Callable[[Any, str], Packed]:
    def packed(given: Any, name: str) -> Packed:
        items = _items(given)
        pointers = _Pointers(b"".join([pack(item, name) for item in items]))
        pointers.kept = items
        return pointers, len(items)

    return packed


signed_list = _integer_lists("q", signed)
size_list = _integer_lists("N", size)
value_list = _pointer_lists(_packed_value)
array_list = _pointer_lists(lambda item, name: struct.pack("P", pointer(item, cupola.Array, name)))


def numbers(first: ctypes.c_void_p, count: ctypes.c_size_t, kind: Any) -> tuple[int, ...]:
    return tuple((kind * count.value).from_address(first.value or 0))


class _Keeping(ctypes.c_void_p):
    """A pointer that keeps what it leads to alive."""

    kept: object


def _bytes(given: Any, name: str, is_written: bool) -> tuple[ctypes.c_void_p, int]:
    try:
        memory = given if isinstance(given, np.ndarray) else np.asarray(memoryview(given))
    except (TypeError, ValueError):
        raise invalid(name, "a buffer", given) from None
    if not memory.flags.c_contiguous or memory.dtype.hasobject:
        raise invalid(name, "a contiguous buffer of plain data", given)
    if is_written and not memory.flags.writeable:
        raise invalid(name, "a writable buffer", given)
    first = _Keeping(memory.ctypes.data)
    first.kept = memory
    return first, memory.nbytes


def readable(given: object, name: str) -> tuple[ctypes.c_void_p, int]:
    return _bytes(given, name, is_written=False)


def writable(given: object, name: str) -> tuple[ctypes.c_void_p, int]:
    return _bytes(given, name, is_written=True)
