"""Checking arguments, since ctypes would wrap or truncate them in silence."""

from __future__ import annotations

import ctypes
import operator
import os
import struct
from collections.abc import Callable, Iterable
from numbers import Complex, Integral, Real
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

import cupola
from cupola._native.handles import pointer
from cupola._native.library import invalid

__all__ = [
    "NO_CHOICE",
    "UNSET",
    "Buffer",
    "Callback",
    "Choices",
    "Options",
    "Path",
    "RawValue",
    "array_list",
    "dtype_word",
    "flag",
    "numbers",
    "path",
    "readable",
    "real",
    "signed",
    "signed_list",
    "size",
    "size_list",
    "text",
    "unsigned",
    "value",
    "value_list",
    "writable",
]

UNSET = -(2**63)
NO_CHOICE = -1

Path: TypeAlias = "str | bytes | os.PathLike[str] | os.PathLike[bytes]"
Buffer: TypeAlias = "bytes | bytearray | memoryview | NDArray[Any]"
Word = TypeVar("Word", bound=str)


def _integers(low: int, high: int, wanted: str) -> Callable[[Any, str], int]:
    def checked(given: Any, name: str) -> int:
        try:
            if low <= (number := operator.index(given)) < high:
                return number
        except TypeError:
            pass
        raise invalid(name, wanted, given)

    return checked


signed = _integers(UNSET + 1, 2**63, "an integer of 64 bits")
size = _integers(0, 2**63, "an integer from 0 to below 2**63")
unsigned = _integers(0, 2**64, "an integer from 0 to below 2**64")


def flag(given: object, name: str) -> bool:
    if isinstance(given, int | np.bool_) and given in (False, True):
        return bool(given)
    raise invalid(name, "True or False", given)


def real(given: object, name: str) -> float:
    try:
        if isinstance(given, float | int | Real):
            return float(given)
    except OverflowError:
        pass
    raise invalid(name, "a real number", given)


def text(given: object, name: str) -> bytes:
    if isinstance(given, str) and "\0" not in given:
        return given.encode(errors="surrogatepass")
    raise invalid(name, "a string with no NUL", given)


def path(given: object, name: str) -> bytes:
    if isinstance(given, str | bytes | os.PathLike) and b"\0" not in (own := os.fsencode(given)):
        return own
    raise invalid(name, "a path with no NUL", given)


def dtype_word(given: object, name: str) -> str:
    # These count bytes in NumPy, and bits in Rust.
    if isinstance(given, str) and given in ("i8", "u8", "f16"):
        raise invalid(name, 'spelled out, such as "int8" or "int64"', given)
    try:
        return cupola.DType(given).value
    except ValueError:
        raise invalid(name, "one of the types in cupola.DType", given) from None


class Choices(Generic[Word]):
    """Words that cross as their positions."""

    def __init__(self, *words: Word) -> None:
        self._words = words
        self._codes: dict[str, int] = {word: code for code, word in enumerate(words)}

    def code(self, given: object, name: str) -> int:
        if isinstance(given, str) and (code := self._codes.get(given.lower())) is not None:
            return code
        raise invalid(name, f"one of {', '.join(map(repr, self._words))}", given)

    def word(self, code: int) -> Word:
        return self._words[code]


class RawValue(ctypes.Structure):
    """A `cupola_value_t`."""

    _fields_ = (("kind", ctypes.c_int32), ("first", ctypes.c_uint64), ("second", ctypes.c_uint64))


_FLOATS = struct.Struct("idd")


def value(given: object, name: str) -> RawValue:
    if isinstance(given, cupola.Array):
        return RawValue(5, given._pointer)
    if isinstance(given, cupola.Expr):
        return RawValue(6, given._pointer)
    if isinstance(given, float):
        return RawValue.from_buffer_copy(_FLOATS.pack(3, given, 0))
    if isinstance(given, int | np.bool_ | Integral) and -(2**63) <= (whole := int(given)) < 2**64:
        return RawValue(1 if whole < 0 else 2, whole)
    if isinstance(given, Real):
        return value(real(given, name), name)
    if isinstance(given, Complex):
        return RawValue.from_buffer_copy(_FLOATS.pack(4, given.real, given.imag))
    if isinstance(given, bytes):
        return RawValue(7, ctypes.cast(ctypes.c_char_p(given), ctypes.c_void_p).value, len(given))
    raise invalid(name, "a number, a Cupola Array (see cupola.asarray) or an Expr", given)


class _Keeping(ctypes.c_void_p):
    """A pointer that keeps what it leads to alive."""

    kept: object


def _lists(kind: Any, convert: Callable[[Any, str], object]) -> Callable[[Any, str], Any]:
    def checked(given: Any, name: str) -> tuple[ctypes.c_void_p, int]:
        is_many = isinstance(given, list | tuple) or (
            isinstance(given, Iterable)
            and not isinstance(given, cupola.Array | str | bytes)
            and getattr(given, "ndim", 1) != 0
        )
        items = tuple(given) if is_many else (given,)
        array = (kind * len(items))(*[convert(item, name) for item in items])
        # Not `ctypes.cast`, whose cycle would keep the arguments until the next collection.
        first = _Keeping(ctypes.addressof(array))
        first.kept = array, items
        return first, len(items)

    return checked


signed_list = _lists(ctypes.c_int64, signed)
size_list = _lists(ctypes.c_size_t, size)
value_list = _lists(RawValue, value)
array_list = _lists(ctypes.c_void_p, lambda item, name: pointer(item, cupola.Array, name))


def numbers(first: ctypes.c_void_p, count: ctypes.c_size_t, kind: Any) -> tuple[int, ...]:
    return tuple((kind * count.value).from_address(first.value or 0))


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


class Options:
    """Makes a struct that has its size, and then fields of these types."""

    def __init__(self, *kinds: Any) -> None:
        fields = [(f"f{place}", kind) for place, kind in enumerate([ctypes.c_size_t, *kinds])]
        self._struct = type("Options", (ctypes.Structure,), {"_fields_": fields})
        last = getattr(self._struct, fields[-1][0])
        self._size = last.offset + last.size

    def __call__(self, *values: object) -> object:
        options = self._struct(self._size, *values)
        options.values = values
        return ctypes.byref(options)


class Callback:
    """A `cupola_callback_t`. What it raises cannot pass through the library, and so is kept."""

    _TYPE = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)

    def __init__(self, callback: Callable[[int], object]) -> None:
        self._raised = raised = list[BaseException]()

        def call(_context: object, lent: int | None) -> None:
            try:
                callback(lent or 0)
            except BaseException as error:  # noqa: BLE001
                raised.append(error)

        self.function = self._TYPE(call)

    def reraise(self) -> None:
        if self._raised:
            raise self._raised.pop()
