"""Objects that own something in the library."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NoReturn

from cupola._native.library import invalid

if TYPE_CHECKING:
    from typing_extensions import Self

__all__ = ["Handle", "place_of", "pointer"]


class Handle:
    """It is freed with its last reference. A call holds one to each of its arguments."""

    __slots__ = ("__weakref__", "_place", "_pointer")
    _free: ClassVar[Callable[..., None]]
    _pointer: int | None
    _place: int | None
    """The ordinal of its device, if it has one."""

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} comes from one of Cupola's functions")

    @classmethod
    def _adopted(cls, cell: ctypes.c_void_p, place: int | None) -> Self:
        handle = object.__new__(cls)
        handle._adopt(cell, place)
        return handle

    def _adopt(self, cell: ctypes.c_void_p, place: int | None) -> None:
        self._pointer, self._place = cell.value, place

    def __del__(self, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        # Other libraries, whose streams and memory it may use, are going away in no known order.
        if not is_exiting():
            type(self)._free(getattr(self, "_pointer", None))

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be pickled, or copied by `copy`")


def pointer(handle: object, kind: type[Handle], name: str) -> int | None:
    if isinstance(handle, kind):
        return handle._pointer
    remedy = " (see cupola.asarray)" if kind.__name__ == "Array" else ""
    raise invalid(name, f"a Cupola {kind.__name__}{remedy}", handle)


def place_of(*arguments: object) -> int | None:
    """The device of the first argument that has one."""
    for argument in arguments:
        if isinstance(argument, Handle):
            if argument._place is not None:
                return argument._place
        elif isinstance(argument, list | tuple) and argument:
            return place_of(*argument)
    return None
