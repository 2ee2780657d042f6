"""Which stream a call runs on when it is given none."""

from __future__ import annotations

from contextvars import ContextVar

import cupola
from cupola._native.handles import place_of
from cupola._native.library import Error, invalid

__all__ = ["entered", "stream_at", "stream_for", "stream_on"]

entered: ContextVar[tuple[cupola.Stream, ...]] = ContextVar("cupola streams", default=())
"""The streams of the `with` blocks around the call, from the innermost."""

_defaults: dict[int | None, cupola.Stream] = {}


def stream_at(place: int | None) -> cupola.Stream:
    """The innermost entered stream of a device, or else its default one. `None` is any device."""
    for stream in entered.get():
        if place is None or stream._place == place:
            return stream
    return _defaults.get(place) or _new_default(place)


def _new_default(place: int | None) -> cupola.Stream:
    if place is None:
        stream = stream_at(cupola.Device.best().ordinal)
    else:
        stream = (cupola.Device.host() if place < 0 else cupola.Device.cuda(place)).stream()
    return _defaults.setdefault(place, stream)


def stream_for(stream: object, *arguments: object) -> cupola.Stream:
    if stream is None:
        return stream_at(place_of(*arguments))
    if isinstance(stream, cupola.Stream):
        return stream
    raise invalid("stream", "a Cupola Stream", stream)


def stream_on(stream: object, device: object) -> cupola.Stream:
    if isinstance(device, str):
        device = cupola.Device(device)
    if device is not None and not isinstance(device, cupola.Device):
        raise invalid("device", 'a Cupola Device, "host", "cuda" or "cuda:N"', device)
    chosen = stream_for(stream, device)
    if device is not None and chosen._place != device._place:
        raise Error("wrong_device", f"`device` is {device}, and `stream` is on {chosen.device}")
    return chosen
