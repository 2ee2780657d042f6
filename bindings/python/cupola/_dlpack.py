"""Sharing memory with other libraries, in capsules of DLPack."""

from __future__ import annotations

import ctypes
import sys
from typing import Any

import cupola
from cupola import _native

CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13
LEGACY_STREAM, PER_THREAD_STREAM = 1, 2
LIBRARIES = ("torch", "cupy")
VERSIONED, USED_VERSIONED = b"dltensor_versioned", b"used_dltensor_versioned"
UNVERSIONED, USED_UNVERSIONED = b"dltensor", b"used_dltensor"


def _python(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


_object, _pointer, _name = ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p
_new_capsule = _python("PyCapsule_New", _object, _pointer, _name, _pointer)
_is_valid = _python("PyCapsule_IsValid", ctypes.c_int, _object, _name)
_get_pointer = _python("PyCapsule_GetPointer", _pointer, _object, _name)
_set_name = _python("PyCapsule_SetName", ctypes.c_int, _object, _name)
_keep_forever = _python("Py_IncRef", None, _object)
_destructor = _native.symbol("cupola_capsule_destructor", _pointer, _pointer, _pointer)(
    _is_valid, _get_pointer
)
# A capsule keeps the pointer to its name.
_keep_forever((VERSIONED, USED_VERSIONED, UNVERSIONED, USED_UNVERSIONED))

_foreign_streams: dict[tuple[int, int], cupola.Stream] = {}


def _current_stream(library: str, ordinal: int) -> tuple[int, object]:
    """The stream that a library works on now, and what keeps that alive."""
    module = sys.modules.get(library)
    if library == "torch" and module and module.cuda.is_initialized():
        stream = module.cuda.current_stream(ordinal)
        return stream.cuda_stream or LEGACY_STREAM, stream
    if library == "cupy" and module:
        stream = module.cuda.get_current_stream(ordinal)
        # The legacy stream orders itself with every thread's default one.
        return stream.ptr if stream.ptr > PER_THREAD_STREAM else LEGACY_STREAM, stream
    return LEGACY_STREAM, None


def _foreign_stream(ordinal: int, raw: int, owner: object) -> cupola.Stream:
    if (ordinal, raw) not in _foreign_streams:
        # Memory that was shared through it is ordered with it until that memory is freed.
        _keep_forever(owner)
        stream = cupola.Stream.from_raw(cupola.Device.cuda(ordinal), raw)
        _foreign_streams.setdefault((ordinal, raw), stream)
    return _foreign_streams[ordinal, raw]


def from_dlpack(x: Any) -> cupola.Array:
    """A view of another library's array, with no copy.

    Each operation on it is ordered, both ways, with the stream that PyTorch or CuPy is on now, or
    for any other library with the legacy default stream.
    """
    if not hasattr(x, "__dlpack__"):
        raise _native.invalid("x", "an array with __dlpack__", x)
    # PyTorch exports such a view, as `z.conj().imag` is, without its sign.
    if hasattr(x, "is_neg") and x.is_neg():
        raise _native.invalid("x", "given its sign first, with `resolve_neg`", x)
    try:
        kind, ordinal = x.__dlpack_device__()
        if kind in (CUDA, CUDA_MANAGED):
            libraries = {base.__module__.partition(".")[0] for base in type(x).__mro__}
            library = next((name for name in LIBRARIES if name in libraries), "")
            raw, owner = _current_stream(library, ordinal)
            request = {"stream": raw}
            if library:
                stream = _foreign_stream(ordinal, raw, owner)
            else:
                # Its allocator may not follow it. A stream that goes with the array waits first.
                stream = cupola.Stream.from_raw(cupola.Device.cuda(ordinal), raw)
        elif kind in (CPU, CUDA_HOST):
            stream, request = cupola.Device.host().stream(), {}
        else:
            raise cupola.Error("unsupported", f"from_dlpack: no device is of DLPack's kind {kind}")
        try:
            capsule = x.__dlpack__(max_version=(1, 0), **request)
        except TypeError:
            capsule = x.__dlpack__(**request)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise cupola.Error("invalid_argument", f"from_dlpack: {error}") from error
    return _consume(capsule, stream)


def _consume(capsule: object, stream: cupola.Stream) -> cupola.Array:
    for name, used, adopt in (
        (VERSIONED, USED_VERSIONED, cupola.Array._from_dlpack),
        (UNVERSIONED, USED_UNVERSIONED, cupola.Array._from_legacy_dlpack),
    ):
        if _is_valid(capsule, name):
            tensor = _get_pointer(capsule, name)
            # Renamed first: an interrupt in between must leak the tensor, and not free it twice.
            _set_name(capsule, used)
            try:
                return adopt(tensor, stream=stream)
            except cupola.Error:
                _set_name(capsule, name)
                raise
    raise _native.invalid("what __dlpack__ gave", "an unused capsule", capsule)


def device_of(array: cupola.Array) -> tuple[int, int]:
    ordinal = array.device.ordinal
    return (CPU, 0) if ordinal < 0 else (CUDA, ordinal)


def is_called_by(library: str) -> bool:
    """Whether the caller of `__dlpack__` is that library. The protocol does not name it."""
    consumer = sys._getframe(1).f_back
    return bool(consumer and consumer.f_globals.get("__name__", "").partition(".")[0] == library)


def export(array: cupola.Array, raw: int | None, is_versioned: bool) -> object:
    """A capsule for a consumer that works on the stream `raw`."""
    ordinal, is_followed = array.device.ordinal, True
    if ordinal < 0:
        stream = array.device.stream()
    else:
        # Only a stream that we can keep alive can be followed for as long as the memory lives.
        known = dict(_current_stream(library, ordinal) for library in LIBRARIES)
        is_followed = raw in known or raw in (None, -1, 0, LEGACY_STREAM, PER_THREAD_STREAM)
        chosen = raw if raw in known else LEGACY_STREAM
        stream = _foreign_stream(ordinal, chosen, known.get(chosen))
    make = array._to_dlpack if is_versioned else array._to_legacy_dlpack
    name = VERSIONED if is_versioned else UNVERSIONED
    capsule = _new_capsule(make(stream=stream), name, _destructor)
    if not is_followed:
        stream.synchronize()
    return capsule
