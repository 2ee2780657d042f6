"""Checking arguments, since ctypes would wrap or truncate them in silence."""

from __future__ import annotations

import ctypes
import operator
import os
from collections.abc import Callable
from numbers import Real
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np

import cupola
from cupola._native.library import invalid

__all__ = [
    "NO_CHOICE",
    "UNSET",
    "Callback",
    "Choices",
    "Options",
    "Path",
    "dtype_word",
    "flag",
    "path",
    "real",
    "signed",
    "size",
    "text",
    "unsigned",
]

UNSET = -(2**63)
NO_CHOICE = -1

Path: TypeAlias = "str | bytes | os.PathLike[str] | os.PathLike[bytes]"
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


class Options:
    """Makes a struct that has its size, and then fields of these types."""

    def __init__(self, *kinds: Any) -> None:
        fields = [(f"f{place}", kind) for place, kind in enumerate([ctypes.c_size_t, *kinds])]
        self._struct = type("Options", (ctypes.Structure,), {"_fields_": fields})
        last = getattr(self._struct, fields[-1][0])
        self._size = last.offset + last.size

    def __call__(self, *values: object) -> object:
        return ctypes.byref(self._struct(self._size, *values))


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
