"""Loading libcupola.so. ctypes releases the GIL for every call of it."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cupola._generated.core import ErrorKind

__all__ = ["Error", "destructor", "failure", "function", "invalid", "symbol", "taken_text"]


class Error(Exception):
    """A failure. Its message names the operation, the values and, where there is one, the remedy.

    Attributes:
        kind: What went wrong, as a `cupola.ErrorKind`, such as "shape" or "singular".
    """

    __module__ = "cupola"

    def __init__(self, kind: ErrorKind, message: str) -> None:
        super().__init__(kind, message)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[1])


def _load() -> ctypes.CDLL:
    path = os.environ.get("CUPOLA_LIBRARY") or Path(__file__).parents[1] / "libcupola.so"
    try:
        return ctypes.CDLL(os.path.abspath(path))
    except OSError as error:
        remedy = "install the wheel, or name the library in CUPOLA_LIBRARY"
        raise ImportError(f"Cupola's library does not load ({error}): {remedy}") from None


_library = _load()


def symbol(name: str, result: type | None, *parameters: type) -> Callable[..., Any]:
    try:
        found = _library[name]
    except AttributeError:
        raise ImportError(f"{_library._name} is of another release: it has no {name}") from None
    found.restype, found.argtypes = result, parameters
    return found


def function(name: str, *parameters: type) -> Callable[..., int]:
    """One that returns a status."""
    return symbol(name, ctypes.c_int32, *parameters)


def destructor(name: str) -> Callable[..., None]:
    return symbol(name, None, ctypes.c_void_p)


_last_error = symbol("cupola_last_error", ctypes.c_char_p)
_text_free = destructor("cupola_text_free")


def failure(status: int) -> Error:
    """The error of the call that this thread has just made."""
    message = _last_error().decode()
    from cupola._generated.core import _ERROR_KIND

    return Error(_ERROR_KIND.word(status - 1), message)


def invalid(name: str, wanted: str, given: object) -> Error:
    is_plain = given is None or isinstance(given, int | float | complex | str)
    shown = f"{given!r:.80}" if is_plain else f"{type(given).__module__}.{type(given).__name__}"
    return Error("invalid_argument", f"`{name}` must be {wanted}, and not {shown}")


def taken_text(cell: ctypes.c_void_p) -> str:
    try:
        return ctypes.string_at(cell).decode()
    finally:
        _text_free(cell)
