"""Devices, streams and recordings, as Python would have them."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING

import cupola
from cupola import _native
from cupola._generated import core

if TYPE_CHECKING:
    from typing_extensions import Self


class Device(core.Device):
    """A GPU, or the host's processors: `Device("cuda:1")`, `Device("host")` or `Device.best()`.

    In a `with` block, new arrays are made on it.
    """

    __slots__ = ()

    def _adopt(self, cell: ctypes.c_void_p, place: int | None) -> None:
        super()._adopt(cell, place)
        self._place = self.ordinal

    def current_stream(self) -> Stream:
        """The stream that calls on this device run on, unless they are given one."""
        return _native.stream_at(self._place)

    def __enter__(self) -> Self:
        self.current_stream().__enter__()
        return self

    def __exit__(self, *raised: object) -> None:
        self.current_stream().__exit__()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Device) and self._place == other._place

    def __hash__(self) -> int:
        return hash(self._place)

    def __str__(self) -> str:
        return "host" if self.is_host else f"cuda:{self._place}"

    def __repr__(self) -> str:
        return f'Device("{self}")'


class Stream(core.Stream):
    """A sequence of operations on one device. In a `with` block it is that device's current one."""

    __slots__ = ()

    def __enter__(self) -> Self:
        _native.entered.set((self, *_native.entered.get()))
        return self

    def __exit__(self, *raised: object) -> None:
        _native.entered.set(_native.entered.get()[1:])

    def __repr__(self) -> str:
        return f"<Stream on {self.device}>"


class Recording(core.Recording):
    """Notes operations, and runs none. A `with` block records its calls, and leaves `graph`."""

    __slots__ = ("graph",)
    graph: cupola.RecordedGraph

    def __enter__(self) -> Self:
        self.stream.__enter__()
        return self

    def __exit__(self, raised: type[BaseException] | None, *more: object) -> None:
        self.stream.__exit__()
        if raised is None:
            self.graph = self.finish()
