"""Devices, streams, arrays, expressions, and kernels of your own.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

import cupola
from cupola import _native

__all__ = [
    "Binary",
    "Triangle",
    "Diagonal",
    "ErrorKind",
    "RecordedGraph",
    "Kernel",
    "Managed",
    "Pinned",
    "Program",
    "KernelModule",
    "Event",
    "Capability",
    "MemoryInfo",
    "PoolStats",
    "Diagnosis",
    "Occupancy",
    "concatenate",
    "gpu_count",
    "version",
    "doctor",
    "suggest_toolkit",
]

Binary: TypeAlias = Literal[
    "add",
    "sub",
    "mul",
    "div",
    "floor_div",
    "rem",
    "pow",
    "bitand",
    "bitor",
    "bitxor",
    "shl",
    "shr",
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "minimum",
    "maximum",
]
"""The function of an expression that has this name."""
_BINARY = _native.Choices[Binary](
    "add",
    "sub",
    "mul",
    "div",
    "floor_div",
    "rem",
    "pow",
    "bitand",
    "bitor",
    "bitxor",
    "shl",
    "shr",
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "minimum",
    "maximum",
)

_DTYPE = _native.Choices[str](
    "bool",
    "u8",
    "i8",
    "u16",
    "i16",
    "u32",
    "i32",
    "u64",
    "i64",
    "f16",
    "bf16",
    "f32",
    "f64",
    "complex_f32",
    "complex_f64",
)

Triangle: TypeAlias = Literal["lower", "upper"]
"""The half of a square matrix, diagonal included, that a routine reads or writes."""
_TRIANGLE = _native.Choices[Triangle]("lower", "upper")

Diagonal: TypeAlias = Literal["stored", "unit"]
"""Whether a triangular matrix has the diagonal that is stored, or ones."""
_DIAGONAL = _native.Choices[Diagonal]("stored", "unit")

ErrorKind: TypeAlias = Literal[
    "shape",
    "out_of_bounds",
    "too_large",
    "invalid_argument",
    "wrong_device",
    "out_of_memory",
    "no_device",
    "load",
    "compile",
    "vendor",
    "context_lost",
    "forked",
    "unsupported",
    "io",
    "format",
    "busy",
    "singular",
    "not_positive_definite",
    "not_finite",
    "not_converged",
    "internal",
]
"""What went wrong. Later releases may add more."""
_ERROR_KIND = _native.Choices[ErrorKind](
    "shape",
    "out_of_bounds",
    "too_large",
    "invalid_argument",
    "wrong_device",
    "out_of_memory",
    "no_device",
    "load",
    "compile",
    "vendor",
    "context_lost",
    "forked",
    "unsupported",
    "io",
    "format",
    "busy",
    "singular",
    "not_positive_definite",
    "not_finite",
    "not_converged",
    "internal",
)


class Array(_native.Handle):
    """Elements on one device, or a view of them. The memory lives as long as any of its views."""

    __slots__ = ()
    _free = _native.destructor("cupola_array_free")

    @property
    def dtype(self) -> cupola.DType:
        """The element type."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_array_dtype(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return cupola.DType(_DTYPE.word(result_.value))

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each axis."""
        result_ = ctypes.c_void_p()
        count_ = ctypes.c_size_t()
        if failed_ := _cupola_array_shape(
            _native.pointer(self, cupola.Array, "array"), result_, count_
        ):
            raise _native.failure(failed_)
        return _native.numbers(result_, count_, ctypes.c_size_t)

    @property
    def strides(self) -> tuple[int, ...]:
        """The distance between neighbours along each axis, in elements."""
        result_ = ctypes.c_void_p()
        count_ = ctypes.c_size_t()
        if failed_ := _cupola_array_strides(
            _native.pointer(self, cupola.Array, "array"), result_, count_
        ):
            raise _native.failure(failed_)
        return _native.numbers(result_, count_, ctypes.c_int64)

    @property
    def size(self) -> int:
        """The number of elements."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_array_size(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return result_.value

    @property
    def is_contiguous(self) -> bool:
        """Whether the elements lie in row-major order, with no gaps."""
        result_ = ctypes.c_bool()
        if failed_ := _cupola_array_is_contiguous(
            _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def is_writable(self) -> bool:
        """False for broadcasts and windows, the indices of a sparse matrix, and imports that
        are read-only or may overlap themselves.
        """
        result_ = ctypes.c_bool()
        if failed_ := _cupola_array_is_writable(
            _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def device(self) -> cupola.Device:
        """Where the elements are."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_device(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, _native.place_of(self))

    def may_overlap(self, other: cupola.Array) -> bool:
        """False if the two share no element."""
        result_ = ctypes.c_bool()
        if failed_ := _cupola_array_may_overlap(
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(other, cupola.Array, "other"),
            result_,
        ):
            raise _native.failure(failed_)
        return result_.value

    def copy(self, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """A contiguous copy."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_copy(
            stream._pointer, _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def to_device(
        self, *, device: cupola.Device | str | None = None, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """A contiguous copy on the stream's device, from whichever device the array is on. To
        or from the host it synchronises.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_to_device(
            stream._pointer, _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def copy_from(self, source: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
        """Overwrites the elements with those of `source`, which is broadcast to this shape."""
        stream = _native.stream_for(stream, self, source)
        if failed_ := _cupola_array_copy_from(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(source, cupola.Array, "source"),
        ):
            raise _native.failure(failed_)

    def fill(self, value: cupola.Value, *, stream: cupola.Stream | None = None) -> None:
        """Sets every element to a number."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_array_fill(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.value(value, "value"),
        ):
            raise _native.failure(failed_)

    def write(self, memory: _native.Buffer, *, stream: cupola.Stream | None = None) -> None:
        """Overwrites the elements from ordinary memory of the same size, in row-major order.
        The memory has been read when this returns. Above 256 KiB it synchronises.
        """
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_array_write(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            *_native.readable(memory, "memory"),
        ):
            raise _native.failure(failed_)

    def read(self, memory: _native.Buffer, *, stream: cupola.Stream | None = None) -> None:
        """Copies the elements to ordinary memory of the same size, in row-major order.
        Synchronises.
        """
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_array_read(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            *_native.writable(memory, "memory"),
        ):
            raise _native.failure(failed_)

    def save_npy(self, path: _native.Path, *, stream: cupola.Stream | None = None) -> None:
        """Writes a `.npy` file. One that exists is replaced only once the new one is whole.
        Synchronises.
        """
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_array_save_npy(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.path(path, "path"),
        ):
            raise _native.failure(failed_)

    def take(
        self, indices: cupola.Array, axis: int, *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """The positions `indices` of `axis`. Negative ones count from the end. Synchronises."""
        stream = _native.stream_for(stream, self, indices)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_take(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(indices, cupola.Array, "indices"),
            _native.signed(axis, "axis"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def sort(self, *, axis: int = -1, stream: cupola.Stream | None = None) -> cupola.Array:
        """A copy in rising order along an axis. It is stable, and NaNs come last.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_sort(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _sort_options(axis),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def sort_into(
        self, out: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
    ) -> None:
        """`sort` into `out`.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_array_sort_into(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(out, cupola.Array, "out"),
            _sort_options(axis),
        ):
            raise _native.failure(failed_)

    def argsort(self, *, axis: int = -1, stream: cupola.Stream | None = None) -> cupola.Array:
        """The positions along an axis that `sort` takes its elements from.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_argsort(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _sort_options(axis),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def argsort_into(
        self, out: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
    ) -> None:
        """`argsort` into `out`.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_array_argsort_into(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(out, cupola.Array, "out"),
            _sort_options(axis),
        ):
            raise _native.failure(failed_)

    def binary(
        self, function: cupola.Binary, other: cupola.Value, *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """One function of this array and `other`, with no expression to build."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_binary(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _BINARY.code(function, "function"),
            _native.value(other, "other"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def binary_into(
        self,
        function: cupola.Binary,
        other: cupola.Value,
        out: cupola.Array,
        *,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`binary` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_array_binary_into(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _BINARY.code(function, "function"),
            _native.value(other, "other"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def binary_reflected(
        self, function: cupola.Binary, other: cupola.Value, *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """`binary`, with `other` on the left."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_binary_reflected(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _BINARY.code(function, "function"),
            _native.value(other, "other"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def binary_reflected_into(
        self,
        function: cupola.Binary,
        other: cupola.Value,
        out: cupola.Array,
        *,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`binary_reflected` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_array_binary_reflected_into(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _BINARY.code(function, "function"),
            _native.value(other, "other"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def binary_in_place(
        self, function: cupola.Binary, other: cupola.Value, *, stream: cupola.Stream | None = None
    ) -> None:
        """Replaces the elements with their `binary`."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_array_binary_in_place(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _BINARY.code(function, "function"),
            _native.value(other, "other"),
        ):
            raise _native.failure(failed_)

    @staticmethod
    def zeros(
        shape: int | Sequence[int],
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """An array of zeros."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_zeros(
            stream._pointer,
            *_native.size_list(shape, "shape"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def full(
        shape: int | Sequence[int],
        value: cupola.Value,
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """An array with a number everywhere."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_full(
            stream._pointer,
            *_native.size_list(shape, "shape"),
            _native.value(value, "value"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def eye(
        n: int,
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The `n` by `n` identity matrix."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_eye(
            stream._pointer,
            _native.size(n, "n"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def arange(
        start: cupola.Value,
        stop: cupola.Value,
        step: cupola.Value,
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """`start`, `start + step` and so on, stopping before `stop`."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_arange(
            stream._pointer,
            _native.value(start, "start"),
            _native.value(stop, "stop"),
            _native.value(step, "step"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def from_memory(
        memory: _native.Buffer,
        shape: int | Sequence[int],
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """A copy of ordinary memory that holds the elements in row-major order."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_from_memory(
            stream._pointer,
            *_native.readable(memory, "memory"),
            *_native.size_list(shape, "shape"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def load_npy(
        path: _native.Path,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Reads a `.npy` file, of whatever element type it has."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_load_npy(stream._pointer, _native.path(path, "path"), result_):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def expr(self) -> cupola.Expr:
        """The array as the start of an expression."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_expr(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def update(self, expr: cupola.Expr, *, stream: cupola.Stream | None = None) -> None:
        """Replaces the elements with `expr`, in which the expression `current` stands for them."""
        stream = _native.stream_for(stream, self, expr)
        if failed_ := _cupola_array_update(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(expr, cupola.Expr, "expr"),
        ):
            raise _native.failure(failed_)

    @property
    def address(self) -> int:
        """Where the element whose indices are all 0 lies. Touch it only while a stream lends
        the array.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_address(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return result_.value or 0

    @staticmethod
    def from_raw_parts(
        first: int,
        shape: int | Sequence[int],
        strides: int | Sequence[int],
        dtype: cupola.DTypeLike,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """A view of another library's memory, which must outlive it and its views. `first` is
        the element whose indices are all 0, and `strides` count elements. It is ordered as
        by `from_dlpack`.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_from_raw_parts(
            stream._pointer,
            _native.unsigned(first, "first"),
            *_native.size_list(shape, "shape"),
            *_native.signed_list(strides, "strides"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def _from_dlpack(
        tensor: int,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """A view of another library's tensor, which works on it through `stream`. Each
        operation on the view runs after all that is on that stream, and before all that is
        put there later.

        Unless this fails, it takes over the tensor, and calls its deleter once the last view
        is gone. Work on it may then still be queued, in the order of `stream`.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_from_dlpack(
            stream._pointer, _native.unsigned(tensor, "tensor"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    @staticmethod
    def _from_legacy_dlpack(
        tensor: int,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """`from_dlpack`, for a tensor from before DLPack 1.0."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_from_legacy_dlpack(
            stream._pointer, _native.unsigned(tensor, "tensor"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def _to_dlpack(self, *, stream: cupola.Stream | None = None) -> int:
        """A tensor for another library, which works on it through `stream`, and must call its
        deleter. From now on each operation on this memory runs after all that is on that
        stream, and before all that is put there later.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_to_dlpack(
            stream._pointer, _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return result_.value or 0

    def _to_legacy_dlpack(self, *, stream: cupola.Stream | None = None) -> int:
        """`to_dlpack`, for a library from before DLPack 1.0. The array must be writable."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_to_legacy_dlpack(
            stream._pointer, _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return result_.value or 0

    def copy_from_pinned(
        self, source: cupola.Pinned, *, stream: cupola.Stream | None = None
    ) -> None:
        """Queues a copy from pinned memory of the same shape and type."""
        stream = _native.stream_for(stream, self, source)
        if failed_ := _cupola_array_copy_from_pinned(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(source, cupola.Pinned, "source"),
        ):
            raise _native.failure(failed_)

    def copy_to_pinned(self, target: cupola.Pinned, *, stream: cupola.Stream | None = None) -> None:
        """Queues a copy to pinned memory of the same shape and type."""
        stream = _native.stream_for(stream, self, target)
        if failed_ := _cupola_array_copy_to_pinned(
            stream._pointer,
            _native.pointer(self, cupola.Array, "array"),
            _native.pointer(target, cupola.Pinned, "target"),
        ):
            raise _native.failure(failed_)

    def slice(self, axis: int, start: int | None, stop: int | None, step: int) -> cupola.Array:
        """A view of every `step`th position of `axis` from `start` to before `stop`, by
        Python's rules for slices: either may be left out, or count from the end.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_slice(
            _native.pointer(self, cupola.Array, "array"),
            _native.signed(axis, "axis"),
            _native.UNSET if start is None else _native.signed(start, "start"),
            _native.UNSET if stop is None else _native.signed(stop, "stop"),
            _native.signed(step, "step"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def at(self, axis: int, index: int) -> cupola.Array:
        """A view of one position of `axis`, without that axis."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_at(
            _native.pointer(self, cupola.Array, "array"),
            _native.signed(axis, "axis"),
            _native.signed(index, "index"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def expand_dims(self, axis: int) -> cupola.Array:
        """A view with a new axis of length 1, which becomes `axis` of the result."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_expand_dims(
            _native.pointer(self, cupola.Array, "array"), _native.signed(axis, "axis"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def transpose(self) -> cupola.Array:
        """A view with the axes in reverse order: the transpose of a matrix."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_transpose(
            _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def permute(self, order: int | Sequence[int]) -> cupola.Array:
        """A view whose axis `i` is axis `order[i]`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_permute(
            _native.pointer(self, cupola.Array, "array"),
            *_native.signed_list(order, "order"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def swap_axes(self, a: int, b: int) -> cupola.Array:
        """A view with two axes exchanged."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_swap_axes(
            _native.pointer(self, cupola.Array, "array"),
            _native.signed(a, "a"),
            _native.signed(b, "b"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def reshape(self, shape: int | Sequence[int]) -> cupola.Array:
        """A view of the same elements under another shape, of which one length may be -1. It
        never copies: where no strides can do that, it is an error.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_reshape(
            _native.pointer(self, cupola.Array, "array"),
            *_native.signed_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def broadcast_to(self, shape: int | Sequence[int]) -> cupola.Array:
        """A read-only view that repeats the array to `shape`, by NumPy's rules."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_broadcast_to(
            _native.pointer(self, cupola.Array, "array"),
            *_native.size_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def windows(self, axis: int, length: int, step: int) -> cupola.Array:
        """A read-only view of the runs of `length` along `axis` that start every `step`
        positions. That axis counts the runs, and a new last axis goes through each.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_windows(
            _native.pointer(self, cupola.Array, "array"),
            _native.signed(axis, "axis"),
            _native.size(length, "length"),
            _native.size(step, "step"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def as_complex(self) -> cupola.Array:
        """A view in which the last axis, of length 2, has become each number's two parts."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_as_complex(
            _native.pointer(self, cupola.Array, "array"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def as_real(self) -> cupola.Array:
        """A view with one more axis at the end, which holds each complex number's two parts."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_array_as_real(_native.pointer(self, cupola.Array, "array"), result_):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))


class Device(_native.Handle):
    """A GPU, or the host's processors. Its streams and arrays outlive the handle."""

    __slots__ = ()
    _free = _native.destructor("cupola_device_free")

    def __init__(self, name: str) -> None:
        """Opens "host", "cuda" or "cuda:N"."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_new(_native.text(name, "name"), result_):
            raise _native.failure(failed_)
        self._adopt(result_, None)

    @staticmethod
    def best() -> cupola.Device:
        """The first GPU, or the host if there is none, unless the variable CUPOLA_DEVICE names
        a device. A GPU that is present and unusable is an error.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_best(result_):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, None)

    @staticmethod
    def host() -> cupola.Device:
        """The host's processors. Operations on it finish before they return."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_host(result_):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, None)

    @staticmethod
    def cuda(ordinal: int) -> cupola.Device:
        """The GPU with this number among the visible ones."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_cuda(_native.size(ordinal, "ordinal"), result_):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, None)

    def stream(self) -> cupola.Stream:
        """A new stream."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_stream(
            _native.pointer(self, cupola.Device, "device"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Stream._adopted(result_, _native.place_of(self))

    def concurrent_stream(self) -> cupola.Stream:
        """A new stream on which operations overlap unless one writes an array that the other
        uses. The results are those of running them in order.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_concurrent_stream(
            _native.pointer(self, cupola.Device, "device"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Stream._adopted(result_, _native.place_of(self))

    @property
    def name(self) -> str:
        """The GPU's product name, or "CPU"."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_name(_native.pointer(self, cupola.Device, "device"), result_):
            raise _native.failure(failed_)
        return _native.taken_text(result_)

    @property
    def is_host(self) -> bool:
        """Whether this is the host."""
        result_ = ctypes.c_bool()
        if failed_ := _cupola_device_is_host(
            _native.pointer(self, cupola.Device, "device"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def ordinal(self) -> int:
        """The N of "cuda:N", or -1 for the host."""
        result_ = ctypes.c_int64()
        if failed_ := _cupola_device_ordinal(
            _native.pointer(self, cupola.Device, "device"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def fallback_reason(self) -> str | None:
        """Why `best` gave the host, if it did so for want of a GPU."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_device_fallback_reason(
            _native.pointer(self, cupola.Device, "device"), result_
        ):
            raise _native.failure(failed_)
        return _native.taken_text(result_) if result_ else None

    @property
    def capability(self) -> cupola.Capability:
        """The compute capability."""
        major_ = ctypes.c_size_t()
        minor_ = ctypes.c_size_t()
        if failed_ := _cupola_device_capability(
            _native.pointer(self, cupola.Device, "device"), major_, minor_
        ):
            raise _native.failure(failed_)
        return Capability(major_.value, minor_.value)

    def memory(self) -> cupola.MemoryInfo:
        """The free and the total memory."""
        available_ = ctypes.c_size_t()
        total_ = ctypes.c_size_t()
        if failed_ := _cupola_device_memory(
            _native.pointer(self, cupola.Device, "device"), available_, total_
        ):
            raise _native.failure(failed_)
        return MemoryInfo(available_.value, total_.value)

    def pool_stats(self) -> cupola.PoolStats:
        """The memory that Cupola holds here."""
        in_use_ = ctypes.c_size_t()
        peak_ = ctypes.c_size_t()
        reserved_ = ctypes.c_size_t()
        if failed_ := _cupola_device_pool_stats(
            _native.pointer(self, cupola.Device, "device"), in_use_, peak_, reserved_
        ):
            raise _native.failure(failed_)
        return PoolStats(in_use_.value, peak_.value, reserved_.value)

    def trim(self) -> None:
        """Gives memory that is kept for reuse back to the driver. Synchronises the device's
        streams.
        """
        if failed_ := _cupola_device_trim(_native.pointer(self, cupola.Device, "device")):
            raise _native.failure(failed_)


class Expr(_native.Handle):
    """A calculation on arrays, element by element, that has not run yet. However long, it runs
    as one kernel. Shapes broadcast as in NumPy. Operands have one type, and nothing is
    promoted: `cast` them. The arrays are read when it is evaluated.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_expr_free")

    @staticmethod
    def of(value: cupola.Value, dtype: cupola.DTypeLike) -> cupola.Expr:
        """A number, an array or an expression, as an expression of `dtype`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_of(
            _native.value(value, "value"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(value))

    @staticmethod
    def current(dtype: cupola.DTypeLike) -> cupola.Expr:
        """Stands for the elements of whichever array of `dtype` is given an `update`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_current(
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, None)

    @property
    def dtype(self) -> cupola.DType:
        """The type of its values."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_expr_dtype(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.DType(_DTYPE.word(result_.value))

    def eval(self, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """Computes the expression. It is broadcast to the shape of an output."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_eval(
            stream._pointer, _native.pointer(self, cupola.Expr, "expr"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def eval_into(self, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
        """`eval` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_eval_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def neg(self) -> cupola.Expr:
        """The negative."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_neg(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def abs(self) -> cupola.Expr:
        """The absolute value. The most negative integer stays as it is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_abs(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def square(self) -> cupola.Expr:
        """The square."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_square(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def sign(self) -> cupola.Expr:
        """-1, 0 or 1; NaN for NaN."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sign(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def sqrt(self) -> cupola.Expr:
        """The square root."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sqrt(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def exp(self) -> cupola.Expr:
        """e to this power."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_exp(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def log(self) -> cupola.Expr:
        """The natural logarithm."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_log(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def sin(self) -> cupola.Expr:
        """The sine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sin(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def cos(self) -> cupola.Expr:
        """The cosine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_cos(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def tan(self) -> cupola.Expr:
        """The tangent."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_tan(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def sinh(self) -> cupola.Expr:
        """The hyperbolic sine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sinh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def cosh(self) -> cupola.Expr:
        """The hyperbolic cosine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_cosh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def tanh(self) -> cupola.Expr:
        """The hyperbolic tangent."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_tanh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def real(self) -> cupola.Expr:
        """The real part."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_real(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def imag(self) -> cupola.Expr:
        """The imaginary part."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_imag(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def conj(self) -> cupola.Expr:
        """The complex conjugate."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_conj(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def angle(self) -> cupola.Expr:
        """The angle to the positive real axis, from -pi to pi."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_angle(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def is_nan(self) -> cupola.Expr:
        """Whether any part is NaN."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_is_nan(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def is_infinite(self) -> cupola.Expr:
        """Whether any part is infinite."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_is_infinite(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def is_finite(self) -> cupola.Expr:
        """Whether no part is NaN or infinite."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_is_finite(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def floor(self) -> cupola.Expr:
        """Rounded down."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_floor(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def ceil(self) -> cupola.Expr:
        """Rounded up."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_ceil(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def trunc(self) -> cupola.Expr:
        """Rounded toward zero."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_trunc(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def round(self) -> cupola.Expr:
        """Rounded to the nearest integer, and halves to the even one."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_round(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def cbrt(self) -> cupola.Expr:
        """The cube root."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_cbrt(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def exp2(self) -> cupola.Expr:
        """2 to this power."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_exp2(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def expm1(self) -> cupola.Expr:
        """`exp(x) - 1`, accurate near 0."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_expm1(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def log2(self) -> cupola.Expr:
        """The logarithm to base 2."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_log2(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def log10(self) -> cupola.Expr:
        """The logarithm to base 10."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_log10(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def log1p(self) -> cupola.Expr:
        """`log(1 + x)`, accurate near 0."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_log1p(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def asin(self) -> cupola.Expr:
        """The inverse sine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_asin(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def acos(self) -> cupola.Expr:
        """The inverse cosine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_acos(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def atan(self) -> cupola.Expr:
        """The inverse tangent."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_atan(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def asinh(self) -> cupola.Expr:
        """The inverse hyperbolic sine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_asinh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def acosh(self) -> cupola.Expr:
        """The inverse hyperbolic cosine."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_acosh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def atanh(self) -> cupola.Expr:
        """The inverse hyperbolic tangent."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_atanh(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def erf(self) -> cupola.Expr:
        """The error function."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_erf(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def erfc(self) -> cupola.Expr:
        """`1 - erf(x)`, accurate for large values."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_erfc(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def gamma(self) -> cupola.Expr:
        """The gamma function."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_gamma(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def lgamma(self) -> cupola.Expr:
        """The logarithm of the gamma function's absolute value."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_lgamma(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def add(self, other: cupola.Value) -> cupola.Expr:
        """The sum. Integers wrap."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_add(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def sub(self, other: cupola.Value) -> cupola.Expr:
        """The difference."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sub(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def mul(self, other: cupola.Value) -> cupola.Expr:
        """The product."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_mul(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def div(self, other: cupola.Value) -> cupola.Expr:
        """The quotient. For integers there is `floor_div`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_div(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def floor_div(self, other: cupola.Value) -> cupola.Expr:
        """The quotient, rounded down. An integer's by 0 is 0."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_floor_div(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def rem(self, other: cupola.Value) -> cupola.Expr:
        """The remainder, which has the divisor's sign. An integer's by 0 is 0."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_rem(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def pow(self, other: cupola.Value) -> cupola.Expr:
        """This to the power `other`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_pow(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def bitand(self, other: cupola.Value) -> cupola.Expr:
        """The bits that both have."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_bitand(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def bitor(self, other: cupola.Value) -> cupola.Expr:
        """The bits that either has."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_bitor(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def bitxor(self, other: cupola.Value) -> cupola.Expr:
        """The bits that just one has."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_bitxor(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def shl(self, other: cupola.Value) -> cupola.Expr:
        """The bits shifted up."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_shl(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def shr(self, other: cupola.Value) -> cupola.Expr:
        """The bits shifted down. Signed types keep their sign."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_shr(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def eq(self, other: cupola.Value) -> cupola.Expr:
        """Whether the two are equal."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_eq(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def ne(self, other: cupola.Value) -> cupola.Expr:
        """Whether the two differ."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_ne(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def lt(self, other: cupola.Value) -> cupola.Expr:
        """Whether this is less."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_lt(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def le(self, other: cupola.Value) -> cupola.Expr:
        """Whether this is less or equal."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_le(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def gt(self, other: cupola.Value) -> cupola.Expr:
        """Whether this is greater."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_gt(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def ge(self, other: cupola.Value) -> cupola.Expr:
        """Whether this is greater or equal."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_ge(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def minimum(self, other: cupola.Value) -> cupola.Expr:
        """The smaller of the two; NaN if either is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_minimum(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def maximum(self, other: cupola.Value) -> cupola.Expr:
        """The larger of the two; NaN if either is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_maximum(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def atan2(self, other: cupola.Value) -> cupola.Expr:
        """The angle of the point whose y is this and whose x is `other`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_atan2(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def hypot(self, other: cupola.Value) -> cupola.Expr:
        """The root of the sum of both squares, without overflow."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_hypot(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def copysign(self, other: cupola.Value) -> cupola.Expr:
        """This magnitude with the sign of `other`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_copysign(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def complex(self, other: cupola.Value) -> cupola.Expr:
        """The complex number with this real part and that imaginary part."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_complex(
            _native.pointer(self, cupola.Expr, "expr"), _native.value(other, "other"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, other))

    def invert(self) -> cupola.Expr:
        """Every bit flipped; for bools, the opposite."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_invert(_native.pointer(self, cupola.Expr, "expr"), result_):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def cast(self, dtype: cupola.DTypeLike) -> cupola.Expr:
        """The values as another type. Integers wrap. A float goes to an integer toward zero,
        saturating, and NaN to 0. Complex numbers lose their imaginary part.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_cast(
            _native.pointer(self, cupola.Expr, "expr"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self))

    def clip(self, low: cupola.Value, high: cupola.Value) -> cupola.Expr:
        """The nearest value from `low` to `high`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_clip(
            _native.pointer(self, cupola.Expr, "expr"),
            _native.value(low, "low"),
            _native.value(high, "high"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, low, high))

    def select(self, yes: cupola.Value, no: cupola.Value) -> cupola.Expr:
        """`yes` where this is true, and `no` elsewhere. One of the two must be more than a
        number.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_select(
            _native.pointer(self, cupola.Expr, "expr"),
            _native.value(yes, "yes"),
            _native.value(no, "no"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Expr._adopted(result_, _native.place_of(self, yes, no))

    def sum(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The sum. Bools and integers widen to 64 bits.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_sum(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def sum_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`sum` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_sum_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def prod(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The product. Bools and integers widen to 64 bits.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_prod(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def prod_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`prod` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_prod_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def mean(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The mean, which for bools and integers is of f64.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_mean(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def mean_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`mean` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_mean_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def any(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Whether any element is not zero.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_any(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def any_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`any` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_any_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def all(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Whether no element is zero.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_all(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def all_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`all` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_all_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def min(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The least element, or NaN if there is one.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_min(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def min_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`min` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_min_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def max(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The greatest element, or NaN if there is one.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_max(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def max_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`max` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_max_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def argmin(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The position of the first least element, counted through the axes in row-major order.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_argmin(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def argmin_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`argmin` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_argmin_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def argmax(
        self,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The position of the first greatest element, counted through the axes in row-major
        order.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_argmax(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _reduce_options(axes, keep_dims),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def argmax_into(
        self,
        out: cupola.Array,
        *,
        axes: int | Sequence[int] | None = None,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`argmax` into `out`.

        Keyword Args:
            axes: By default all of them.
            keep_dims: Leaves the folded axes in the result, with length 1.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_argmax_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _reduce_options(axes, keep_dims),
        ):
            raise _native.failure(failed_)

    def cumsum(self, *, axis: int = -1, stream: cupola.Stream | None = None) -> cupola.Array:
        """Each element plus all before it along an axis.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_expr_cumsum(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _axis_options(axis),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def cumsum_into(
        self, out: cupola.Array, *, axis: int = -1, stream: cupola.Stream | None = None
    ) -> None:
        """`cumsum` into `out`.

        Keyword Args:
            axis: A negative one counts from the end.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_expr_cumsum_into(
            stream._pointer,
            _native.pointer(self, cupola.Expr, "expr"),
            _native.pointer(out, cupola.Array, "out"),
            _axis_options(axis),
        ):
            raise _native.failure(failed_)


class Recording(_native.Handle):
    """Notes the operations that are given to its stream, and runs none of them.

    Shapes and numbers are fixed now, and the contents of arrays are not. Arrays that are
    made meanwhile are zero until the first replay. An operation that synchronises is
    refused.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_recording_free")

    @property
    def stream(self) -> cupola.Stream:
        """The stream that records."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_recording_stream(
            _native.pointer(self, cupola.Recording, "recording"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Stream._adopted(result_, _native.place_of(self))

    def finish(self) -> cupola.RecordedGraph:
        """Ends the recording, and makes its graph."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_recording_finish(
            _native.pointer(self, cupola.Recording, "recording"), result_
        ):
            raise _native.failure(failed_)
        return cupola.RecordedGraph._adopted(result_, _native.place_of(self))


class RecordedGraph(_native.Handle):
    """Operations that are replayed at the cost of one launch. It keeps the arrays that it uses
    alive.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_recorded_graph_free")

    def replay(self, *, stream: cupola.Stream | None = None) -> None:
        """Queues the recorded operations, on any stream of the graph's device."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_recorded_graph_replay(
            stream._pointer, _native.pointer(self, cupola.RecordedGraph, "recorded_graph")
        ):
            raise _native.failure(failed_)


class Kernel(_native.Handle):
    """A kernel of your own. Its signature lists its parameters, as in `f32, In<f32>,
    InOut<f32>, Out<i64>, Struct<16>`: numbers, arrays that it reads, changes or only writes,
    and structs of so many bytes. The compiler holds the code to it, and each launch the
    arguments.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_kernel_free")

    @staticmethod
    def compile(device: cupola.Device, source: str, name: str, signature: str) -> cupola.Kernel:
        """Compiles `source`, or finds it in the kernel cache, and loads the kernel with this
        C++ name.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_compile(
            _native.pointer(device, cupola.Device, "device"),
            _native.text(source, "source"),
            _native.text(name, "name"),
            _native.text(signature, "signature"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Kernel._adopted(result_, _native.place_of(device))

    @property
    def module(self) -> cupola.KernelModule:
        """The module that it is part of, and that has its variables."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_module(
            _native.pointer(self, cupola.Kernel, "kernel"), result_
        ):
            raise _native.failure(failed_)
        return cupola.KernelModule._adopted(result_, _native.place_of(self))

    @property
    def max_block(self) -> int:
        """The most threads in a block that its registers and `__launch_bounds__` allow."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_kernel_max_block(
            _native.pointer(self, cupola.Kernel, "kernel"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def max_shared_bytes(self) -> int:
        """The most dynamic shared memory that a block can have on this GPU."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_kernel_max_shared_bytes(
            _native.pointer(self, cupola.Kernel, "kernel"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    def occupancy(self, block: int | None = None, *, shared_bytes: int = 0) -> cupola.Occupancy:
        """How many blocks of `block` threads run at once. Without one, it finds the best size.

        Keyword Args:
            shared_bytes: The dynamic shared memory of each block.
        """
        block_ = ctypes.c_size_t()
        resident_blocks_ = ctypes.c_size_t()
        if failed_ := _cupola_kernel_occupancy(
            _native.pointer(self, cupola.Kernel, "kernel"),
            _native.UNSET if block is None else _native.size(block, "block"),
            _launch_options(shared_bytes),
            block_,
            resident_blocks_,
        ):
            raise _native.failure(failed_)
        return Occupancy(block_.value, resident_blocks_.value)

    def launch(
        self,
        grid: int | Sequence[int],
        block: int | Sequence[int],
        arguments: Sequence[cupola.Value],
        *,
        shared_bytes: int = 0,
        stream: cupola.Stream | None = None,
    ) -> None:
        """Queues `grid` blocks of `block` threads. Each has one to three sizes. Arrays must be
        contiguous. Nothing can check that the kernel stays within them, or leaves an `In`
        alone.

        Keyword Args:
            shared_bytes: The dynamic shared memory of each block.
        """
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_kernel_launch(
            stream._pointer,
            _native.pointer(self, cupola.Kernel, "kernel"),
            *_native.size_list(grid, "grid"),
            *_native.size_list(block, "block"),
            *_native.value_list(arguments, "arguments"),
            _launch_options(shared_bytes),
        ):
            raise _native.failure(failed_)


class Managed(_native.Handle):
    """Unified memory, which the CPU and one GPU work on in place, and which may be larger than
    the GPU's. It is slow to allocate and to release, so keep it.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_managed_free")

    @staticmethod
    def zeros(
        device: cupola.Device, shape: int | Sequence[int], dtype: cupola.DTypeLike
    ) -> cupola.Managed:
        """Zeros, whose pages start on the host."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_managed_zeros(
            _native.pointer(device, cupola.Device, "device"),
            *_native.size_list(shape, "shape"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Managed._adopted(result_, _native.place_of(device))

    @property
    def array(self) -> cupola.Array:
        """The memory as an array, for any operation."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_managed_array(
            _native.pointer(self, cupola.Managed, "managed"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def lend(self, callback: Callable[[int], object]) -> None:
        """Waits for the work that writes the memory, and gives `callback` its address, to read
        from.
        """
        callback_ = _native.Callback(callback)
        if failed_ := _cupola_managed_lend(
            _native.pointer(self, cupola.Managed, "managed"), callback_.function, None
        ):
            raise _native.failure(failed_)
        callback_.reraise()

    def lend_mut(self, callback: Callable[[int], object]) -> None:
        """Waits for all work on the memory, and gives `callback` its address, to read and
        write.
        """
        callback_ = _native.Callback(callback)
        if failed_ := _cupola_managed_lend_mut(
            _native.pointer(self, cupola.Managed, "managed"), callback_.function, None
        ):
            raise _native.failure(failed_)
        callback_.reraise()

    def prefetch(
        self,
        *,
        start: int = 0,
        stop: int | None = None,
        to_host: bool = False,
        stream: cupola.Stream | None = None,
    ) -> None:
        """Queues a move of pages, which is much faster than having them move on first touch.

        Keyword Args:
            start: The first.
            stop: The one after the last. By default, the end.
            to_host: Moves them to the CPU, and not to the GPU.
        """
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_managed_prefetch(
            stream._pointer,
            _native.pointer(self, cupola.Managed, "managed"),
            _prefetch_options(start, stop, to_host),
        ):
            raise _native.failure(failed_)


class Pinned(_native.Handle):
    """Host memory that one GPU can copy to and from while the CPU goes on working. It is slow
    to allocate and to release, so keep it.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_pinned_free")

    @staticmethod
    def zeros(
        device: cupola.Device, shape: int | Sequence[int], dtype: cupola.DTypeLike
    ) -> cupola.Pinned:
        """Zeroed memory for copies to and from `device`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_pinned_zeros(
            _native.pointer(device, cupola.Device, "device"),
            *_native.size_list(shape, "shape"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Pinned._adopted(result_, _native.place_of(device))

    @property
    def dtype(self) -> cupola.DType:
        """The element type."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_pinned_dtype(_native.pointer(self, cupola.Pinned, "pinned"), result_):
            raise _native.failure(failed_)
        return cupola.DType(_DTYPE.word(result_.value))

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each axis."""
        result_ = ctypes.c_void_p()
        count_ = ctypes.c_size_t()
        if failed_ := _cupola_pinned_shape(
            _native.pointer(self, cupola.Pinned, "pinned"), result_, count_
        ):
            raise _native.failure(failed_)
        return _native.numbers(result_, count_, ctypes.c_size_t)

    def lend_mut(self, callback: Callable[[int], object]) -> None:
        """Waits for all copies of the memory, and gives `callback` its address, to read and
        write.
        """
        callback_ = _native.Callback(callback)
        if failed_ := _cupola_pinned_lend_mut(
            _native.pointer(self, cupola.Pinned, "pinned"), callback_.function, None
        ):
            raise _native.failure(failed_)
        callback_.reraise()

    def write(self, memory: _native.Buffer) -> None:
        """Waits for all copies of the memory, and overwrites it from ordinary memory of the
        same size.
        """
        if failed_ := _cupola_pinned_write(
            _native.pointer(self, cupola.Pinned, "pinned"), *_native.readable(memory, "memory")
        ):
            raise _native.failure(failed_)

    def read(self, memory: _native.Buffer) -> None:
        """Waits for all copies of the memory, and copies it to ordinary memory of the same
        size.
        """
        if failed_ := _cupola_pinned_read(
            _native.pointer(self, cupola.Pinned, "pinned"), *_native.writable(memory, "memory")
        ):
            raise _native.failure(failed_)


class Program(_native.Handle):
    """CUDA source, with its macros, headers and options. Each of those gives a new program."""

    __slots__ = ()
    _free = _native.destructor("cupola_program_free")

    def __init__(self, source: str) -> None:
        """A program in C++17. It may include the toolkit's headers, where those are installed."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_new(_native.text(source, "source"), result_):
            raise _native.failure(failed_)
        self._adopt(result_, None)

    def file_name(self, name: str) -> cupola.Program:
        """With what errors and profilers call the source, in place of `kernel.cu`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_file_name(
            _native.pointer(self, cupola.Program, "program"), _native.text(name, "name"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def define(self, name: str, code: str) -> cupola.Program:
        """With a macro that stands for one line of code."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_define(
            _native.pointer(self, cupola.Program, "program"),
            _native.text(name, "name"),
            _native.text(code, "code"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def header(self, name: str, text: str) -> cupola.Program:
        """With `text` for each `#include` that spells out `name`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_header(
            _native.pointer(self, cupola.Program, "program"),
            _native.text(name, "name"),
            _native.text(text, "text"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def include_folder(self, folder: _native.Path) -> cupola.Program:
        """With a folder that `#include` looks in, before the toolkit's."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_include_folder(
            _native.pointer(self, cupola.Program, "program"),
            _native.path(folder, "folder"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def option(self, option: str) -> cupola.Program:
        """With one of NVRTC's options, such as `--use_fast_math`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_option(
            _native.pointer(self, cupola.Program, "program"),
            _native.text(option, "option"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def kernel(self, name: str, signature: str) -> cupola.Program:
        """With a kernel declared by its C++ name, which the compiler holds to `signature`."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_kernel(
            _native.pointer(self, cupola.Program, "program"),
            _native.text(name, "name"),
            _native.text(signature, "signature"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Program._adopted(result_, _native.place_of(self))

    def compile(self, device: cupola.Device) -> cupola.KernelModule:
        """Compiles the program, or finds it in the kernel cache, and loads it."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_program_compile(
            _native.pointer(self, cupola.Program, "program"),
            _native.pointer(device, cupola.Device, "device"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.KernelModule._adopted(result_, _native.place_of(self, device))


class KernelModule(_native.Handle):
    """Kernels that were loaded together, and the variables that they share."""

    __slots__ = ()
    _free = _native.destructor("cupola_kernel_module_free")

    @staticmethod
    def from_ptx(device: cupola.Device, ptx: str) -> cupola.KernelModule:
        """Has the driver compile PTX."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_module_from_ptx(
            _native.pointer(device, cupola.Device, "device"), _native.text(ptx, "ptx"), result_
        ):
            raise _native.failure(failed_)
        return cupola.KernelModule._adopted(result_, _native.place_of(device))

    @staticmethod
    def from_image(device: cupola.Device, image: _native.Buffer) -> cupola.KernelModule:
        """Loads a cubin, a fatbin or PTX, which must be as NVIDIA's tools made it."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_module_from_image(
            _native.pointer(device, cupola.Device, "device"),
            *_native.readable(image, "image"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.KernelModule._adopted(result_, _native.place_of(device))

    def kernel(self, name: str, signature: str) -> cupola.Kernel:
        """The kernel called `name`. A program's has the signature that it was declared with. Of
        an image's, only the number and sizes of the parameters are checked.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_module_kernel(
            _native.pointer(self, cupola.KernelModule, "kernel_module"),
            _native.text(name, "name"),
            _native.text(signature, "signature"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Kernel._adopted(result_, _native.place_of(self))

    def write_global(
        self, name: str, source: cupola.Array, *, stream: cupola.Stream | None = None
    ) -> None:
        """Overwrites the `__device__` or `__constant__` variable `name` with the elements of
        `source`.
        """
        stream = _native.stream_for(stream, self, source)
        if failed_ := _cupola_kernel_module_write_global(
            stream._pointer,
            _native.pointer(self, cupola.KernelModule, "kernel_module"),
            _native.text(name, "name"),
            _native.pointer(source, cupola.Array, "source"),
        ):
            raise _native.failure(failed_)

    def read_global(
        self, name: str, dtype: cupola.DTypeLike, *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """A copy of the `__device__` or `__constant__` variable `name`, as a row of `dtype`."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_kernel_module_read_global(
            stream._pointer,
            _native.pointer(self, cupola.KernelModule, "kernel_module"),
            _native.text(name, "name"),
            _DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)


class Stream(_native.Handle):
    """A sequence of operations on one device. On a GPU they return once they are queued, unless
    they say that they synchronise. Any array may be used on any stream of its device, from
    any thread. Releasing a stream waits for the work that is left.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_stream_free")

    def record(self) -> cupola.Recording:
        """Begins a recording. This stream stays as it is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_stream_record(
            _native.pointer(self, cupola.Stream, "stream"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Recording._adopted(result_, _native.place_of(self))

    @staticmethod
    def from_raw(device: cupola.Device, raw: int) -> cupola.Stream:
        """A stream whose operations go straight to another library's `cudaStream_t`, which must
        be of the device's primary context. Null is the legacy default stream. It must live
        until this stream and every array that was used on it are gone.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_stream_from_raw(
            _native.pointer(device, cupola.Device, "device"), _native.unsigned(raw, "raw"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Stream._adopted(result_, _native.place_of(device))

    def lend(
        self,
        reads: Sequence[cupola.Array],
        writes: Sequence[cupola.Array],
        callback: Callable[[int], object],
    ) -> None:
        """Gives `callback` a `cudaStream_t`, or on the host null. Work that it queues there on
        the `address` of these arrays is ordered like any operation, and keeps their memory
        alive.
        """
        callback_ = _native.Callback(callback)
        if failed_ := _cupola_stream_lend(
            _native.pointer(self, cupola.Stream, "stream"),
            *_native.array_list(reads, "reads"),
            *_native.array_list(writes, "writes"),
            callback_.function,
            None,
        ):
            raise _native.failure(failed_)
        callback_.reraise()

    @property
    def device(self) -> cupola.Device:
        """The device that it runs on."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_stream_device(
            _native.pointer(self, cupola.Stream, "stream"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, _native.place_of(self))

    def synchronize(self) -> None:
        """Blocks until all work queued so far has finished, and reports any fault in it."""
        if failed_ := _cupola_stream_synchronize(_native.pointer(self, cupola.Stream, "stream")):
            raise _native.failure(failed_)

    def event(self) -> cupola.Event:
        """An event that is done when all work queued so far is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_stream_event(_native.pointer(self, cupola.Stream, "stream"), result_):
            raise _native.failure(failed_)
        return cupola.Event._adopted(result_, _native.place_of(self))

    def wait(self, event: cupola.Event) -> None:
        """Makes later work on this stream wait for `event`, which may be of another device."""
        if failed_ := _cupola_stream_wait(
            _native.pointer(self, cupola.Stream, "stream"),
            _native.pointer(event, cupola.Event, "event"),
        ):
            raise _native.failure(failed_)


class Event(_native.Handle):
    """A point in a stream. Arrays need no events to be safe across streams: these are for
    timing, and for orders that no array expresses.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_event_free")

    def is_done(self) -> bool:
        """Whether the work before this event has finished. Never blocks."""
        result_ = ctypes.c_bool()
        if failed_ := _cupola_event_is_done(_native.pointer(self, cupola.Event, "event"), result_):
            raise _native.failure(failed_)
        return result_.value

    def synchronize(self) -> None:
        """Blocks until the work before this event has finished."""
        if failed_ := _cupola_event_synchronize(_native.pointer(self, cupola.Event, "event")):
            raise _native.failure(failed_)

    def duration_since(self, start: cupola.Event) -> float:
        """The seconds from `start` to this event on their device. Waits for both."""
        result_ = ctypes.c_double()
        if failed_ := _cupola_event_duration_since(
            _native.pointer(self, cupola.Event, "event"),
            _native.pointer(start, cupola.Event, "start"),
            result_,
        ):
            raise _native.failure(failed_)
        return result_.value


_AXIS_OPTIONS = _native.Options(ctypes.c_int64)


def _axis_options(axis: object) -> object:
    return _AXIS_OPTIONS(_native.signed(axis, "axis"))


_SORT_OPTIONS = _native.Options(ctypes.c_int64)


def _sort_options(axis: object) -> object:
    return _SORT_OPTIONS(_native.signed(axis, "axis"))


class Capability(NamedTuple):
    """A compute capability."""

    major: int
    """9 for an H100, and 0 for the host."""
    minor: int
    """The number after the point."""


class MemoryInfo(NamedTuple):
    """A device's memory, in bytes, counting all processes."""

    available: int
    """What is not in use."""
    total: int
    """All that it has."""


class PoolStats(NamedTuple):
    """The memory that Cupola holds on a device, in bytes."""

    in_use: int
    """What arrays and workspaces take."""
    peak: int
    """The most that has been in use."""
    reserved: int
    """What is in use or kept for reuse."""


class Diagnosis(NamedTuple):
    """What `cupola doctor` says."""

    is_healthy: bool
    """Whether nothing needs fixing. A machine with no GPU is healthy."""
    text: str
    """The report for people, with a remedy for each problem."""
    json: str
    """The report as the command's `--json` gives it."""


_LAUNCH_OPTIONS = _native.Options(ctypes.c_size_t)


def _launch_options(shared_bytes: object) -> object:
    return _LAUNCH_OPTIONS(_native.size(shared_bytes, "shared_bytes"))


class Occupancy(NamedTuple):
    """A size of block, and how many of them the GPU runs at once."""

    block: int
    """The threads in a block."""
    resident_blocks: int
    """On the whole GPU."""


_PREFETCH_OPTIONS = _native.Options(ctypes.c_size_t, ctypes.c_int64, ctypes.c_bool)


def _prefetch_options(start: object, stop: object, to_host: object) -> object:
    return _PREFETCH_OPTIONS(
        _native.size(start, "start"),
        _native.UNSET if stop is None else _native.size(stop, "stop"),
        _native.flag(to_host, "to_host"),
    )


_REDUCE_OPTIONS = _native.Options(ctypes.c_char_p, ctypes.c_size_t, ctypes.c_bool)


def _reduce_options(axes: object, keep_dims: object) -> object:
    return _REDUCE_OPTIONS(
        *((None, 0) if axes is None else _native.signed_list(axes, "axes")),
        _native.flag(keep_dims, "keep_dims"),
    )


def concatenate(
    parts: Sequence[cupola.Array], axis: int, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """Joins arrays of one type along `axis`. Their other axes must agree."""
    stream = _native.stream_for(stream, parts)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_concatenate(
        stream._pointer, *_native.array_list(parts, "parts"), _native.signed(axis, "axis"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def gpu_count() -> int:
    """The number of visible GPUs. It is 0 with no NVIDIA driver."""
    result_ = ctypes.c_size_t()
    if failed_ := _cupola_gpu_count(result_):
        raise _native.failure(failed_)
    return result_.value


def version() -> str:
    """The library's version, such as "0.1.0"."""
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_version(result_):
        raise _native.failure(failed_)
    return _native.taken_text(result_)


def doctor() -> cupola.Diagnosis:
    """Starts the driver and loads each of NVIDIA's libraries, just as calls would, and reports
    on them.
    """
    is_healthy_ = ctypes.c_bool()
    text_ = ctypes.c_void_p()
    json_ = ctypes.c_void_p()
    if failed_ := _cupola_doctor(is_healthy_, text_, json_):
        raise _native.failure(failed_)
    return Diagnosis(is_healthy_.value, _native.taken_text(text_), _native.taken_text(json_))


def suggest_toolkit(folder: _native.Path) -> None:
    """Has Cupola look for a toolkit in `folder` too, unless it has chosen one already or the
    variable CUPOLA_TOOLKIT is set. It may be a toolkit's root, or the target of `pip
    install`.
    """
    if failed_ := _cupola_suggest_toolkit(_native.path(folder, "folder")):
        raise _native.failure(failed_)


_cupola_concatenate = _native.function(
    "cupola_concatenate",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_gpu_count = _native.function("cupola_gpu_count", ctypes.POINTER(ctypes.c_size_t))
_cupola_version = _native.function("cupola_version", ctypes.POINTER(ctypes.c_void_p))
_cupola_doctor = _native.function(
    "cupola_doctor",
    ctypes.POINTER(ctypes.c_bool),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_suggest_toolkit = _native.function("cupola_suggest_toolkit", ctypes.c_char_p)
_cupola_array_dtype = _native.function(
    "cupola_array_dtype", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_array_shape = _native.function(
    "cupola_array_shape",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_array_strides = _native.function(
    "cupola_array_strides",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_array_size = _native.function(
    "cupola_array_size", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_array_is_contiguous = _native.function(
    "cupola_array_is_contiguous", ctypes.c_void_p, ctypes.POINTER(ctypes.c_bool)
)
_cupola_array_is_writable = _native.function(
    "cupola_array_is_writable", ctypes.c_void_p, ctypes.POINTER(ctypes.c_bool)
)
_cupola_array_device = _native.function(
    "cupola_array_device", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_may_overlap = _native.function(
    "cupola_array_may_overlap", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_bool)
)
_cupola_array_copy = _native.function(
    "cupola_array_copy", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_to_device = _native.function(
    "cupola_array_to_device", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_copy_from = _native.function(
    "cupola_array_copy_from", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_fill = _native.function(
    "cupola_array_fill", ctypes.c_void_p, ctypes.c_void_p, _native.RawValue
)
_cupola_array_write = _native.function(
    "cupola_array_write", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
)
_cupola_array_read = _native.function(
    "cupola_array_read", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
)
_cupola_array_save_npy = _native.function(
    "cupola_array_save_npy", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_char_p
)
_cupola_array_take = _native.function(
    "cupola_array_take",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_sort = _native.function(
    "cupola_array_sort",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_sort_into = _native.function(
    "cupola_array_sort_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_argsort = _native.function(
    "cupola_array_argsort",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_argsort_into = _native.function(
    "cupola_array_argsort_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_binary = _native.function(
    "cupola_array_binary",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_binary_into = _native.function(
    "cupola_array_binary_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_array_binary_reflected = _native.function(
    "cupola_array_binary_reflected",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_binary_reflected_into = _native.function(
    "cupola_array_binary_reflected_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_array_binary_in_place = _native.function(
    "cupola_array_binary_in_place",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
)
_cupola_array_zeros = _native.function(
    "cupola_array_zeros",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_full = _native.function(
    "cupola_array_full",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    _native.RawValue,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_eye = _native.function(
    "cupola_array_eye",
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_arange = _native.function(
    "cupola_array_arange",
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    _native.RawValue,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_from_memory = _native.function(
    "cupola_array_from_memory",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_load_npy = _native.function(
    "cupola_array_load_npy", ctypes.c_void_p, ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_expr = _native.function(
    "cupola_array_expr", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_update = _native.function(
    "cupola_array_update", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_address = _native.function(
    "cupola_array_address", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_from_raw_parts = _native.function(
    "cupola_array_from_raw_parts",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_from_dlpack = _native.function(
    "cupola_array_from_dlpack", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_from_legacy_dlpack = _native.function(
    "cupola_array_from_legacy_dlpack",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_to_dlpack = _native.function(
    "cupola_array_to_dlpack", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_to_legacy_dlpack = _native.function(
    "cupola_array_to_legacy_dlpack",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_copy_from_pinned = _native.function(
    "cupola_array_copy_from_pinned", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_copy_to_pinned = _native.function(
    "cupola_array_copy_to_pinned", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_array_slice = _native.function(
    "cupola_array_slice",
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_int64,
    ctypes.c_int64,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_at = _native.function(
    "cupola_array_at",
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_expand_dims = _native.function(
    "cupola_array_expand_dims", ctypes.c_void_p, ctypes.c_int64, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_transpose = _native.function(
    "cupola_array_transpose", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_permute = _native.function(
    "cupola_array_permute",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_swap_axes = _native.function(
    "cupola_array_swap_axes",
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_reshape = _native.function(
    "cupola_array_reshape",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_broadcast_to = _native.function(
    "cupola_array_broadcast_to",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_windows = _native.function(
    "cupola_array_windows",
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_array_as_complex = _native.function(
    "cupola_array_as_complex", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_array_as_real = _native.function(
    "cupola_array_as_real", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_new = _native.function(
    "cupola_device_new", ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_best = _native.function("cupola_device_best", ctypes.POINTER(ctypes.c_void_p))
_cupola_device_host = _native.function("cupola_device_host", ctypes.POINTER(ctypes.c_void_p))
_cupola_device_cuda = _native.function(
    "cupola_device_cuda", ctypes.c_size_t, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_stream = _native.function(
    "cupola_device_stream", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_concurrent_stream = _native.function(
    "cupola_device_concurrent_stream", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_name = _native.function(
    "cupola_device_name", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_is_host = _native.function(
    "cupola_device_is_host", ctypes.c_void_p, ctypes.POINTER(ctypes.c_bool)
)
_cupola_device_ordinal = _native.function(
    "cupola_device_ordinal", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int64)
)
_cupola_device_fallback_reason = _native.function(
    "cupola_device_fallback_reason", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_device_capability = _native.function(
    "cupola_device_capability",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_size_t),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_device_memory = _native.function(
    "cupola_device_memory",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_size_t),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_device_pool_stats = _native.function(
    "cupola_device_pool_stats",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_size_t),
    ctypes.POINTER(ctypes.c_size_t),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_device_trim = _native.function("cupola_device_trim", ctypes.c_void_p)
_cupola_event_is_done = _native.function(
    "cupola_event_is_done", ctypes.c_void_p, ctypes.POINTER(ctypes.c_bool)
)
_cupola_event_synchronize = _native.function("cupola_event_synchronize", ctypes.c_void_p)
_cupola_event_duration_since = _native.function(
    "cupola_event_duration_since", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_double)
)
_cupola_expr_of = _native.function(
    "cupola_expr_of", _native.RawValue, ctypes.c_int32, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_current = _native.function(
    "cupola_expr_current", ctypes.c_int32, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_dtype = _native.function(
    "cupola_expr_dtype", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_expr_eval = _native.function(
    "cupola_expr_eval", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_eval_into = _native.function(
    "cupola_expr_eval_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_neg = _native.function(
    "cupola_expr_neg", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_abs = _native.function(
    "cupola_expr_abs", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_square = _native.function(
    "cupola_expr_square", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_sign = _native.function(
    "cupola_expr_sign", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_sqrt = _native.function(
    "cupola_expr_sqrt", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_exp = _native.function(
    "cupola_expr_exp", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_log = _native.function(
    "cupola_expr_log", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_sin = _native.function(
    "cupola_expr_sin", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_cos = _native.function(
    "cupola_expr_cos", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_tan = _native.function(
    "cupola_expr_tan", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_sinh = _native.function(
    "cupola_expr_sinh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_cosh = _native.function(
    "cupola_expr_cosh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_tanh = _native.function(
    "cupola_expr_tanh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_real = _native.function(
    "cupola_expr_real", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_imag = _native.function(
    "cupola_expr_imag", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_conj = _native.function(
    "cupola_expr_conj", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_angle = _native.function(
    "cupola_expr_angle", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_is_nan = _native.function(
    "cupola_expr_is_nan", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_is_infinite = _native.function(
    "cupola_expr_is_infinite", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_is_finite = _native.function(
    "cupola_expr_is_finite", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_floor = _native.function(
    "cupola_expr_floor", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_ceil = _native.function(
    "cupola_expr_ceil", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_trunc = _native.function(
    "cupola_expr_trunc", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_round = _native.function(
    "cupola_expr_round", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_cbrt = _native.function(
    "cupola_expr_cbrt", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_exp2 = _native.function(
    "cupola_expr_exp2", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_expm1 = _native.function(
    "cupola_expr_expm1", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_log2 = _native.function(
    "cupola_expr_log2", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_log10 = _native.function(
    "cupola_expr_log10", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_log1p = _native.function(
    "cupola_expr_log1p", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_asin = _native.function(
    "cupola_expr_asin", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_acos = _native.function(
    "cupola_expr_acos", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_atan = _native.function(
    "cupola_expr_atan", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_asinh = _native.function(
    "cupola_expr_asinh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_acosh = _native.function(
    "cupola_expr_acosh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_atanh = _native.function(
    "cupola_expr_atanh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_erf = _native.function(
    "cupola_expr_erf", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_erfc = _native.function(
    "cupola_expr_erfc", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_gamma = _native.function(
    "cupola_expr_gamma", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_lgamma = _native.function(
    "cupola_expr_lgamma", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_add = _native.function(
    "cupola_expr_add", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_sub = _native.function(
    "cupola_expr_sub", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_mul = _native.function(
    "cupola_expr_mul", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_div = _native.function(
    "cupola_expr_div", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_floor_div = _native.function(
    "cupola_expr_floor_div", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_rem = _native.function(
    "cupola_expr_rem", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_pow = _native.function(
    "cupola_expr_pow", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_bitand = _native.function(
    "cupola_expr_bitand", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_bitor = _native.function(
    "cupola_expr_bitor", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_bitxor = _native.function(
    "cupola_expr_bitxor", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_shl = _native.function(
    "cupola_expr_shl", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_shr = _native.function(
    "cupola_expr_shr", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_eq = _native.function(
    "cupola_expr_eq", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_ne = _native.function(
    "cupola_expr_ne", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_lt = _native.function(
    "cupola_expr_lt", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_le = _native.function(
    "cupola_expr_le", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_gt = _native.function(
    "cupola_expr_gt", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_ge = _native.function(
    "cupola_expr_ge", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_minimum = _native.function(
    "cupola_expr_minimum", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_maximum = _native.function(
    "cupola_expr_maximum", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_atan2 = _native.function(
    "cupola_expr_atan2", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_hypot = _native.function(
    "cupola_expr_hypot", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_copysign = _native.function(
    "cupola_expr_copysign", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_complex = _native.function(
    "cupola_expr_complex", ctypes.c_void_p, _native.RawValue, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_invert = _native.function(
    "cupola_expr_invert", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_cast = _native.function(
    "cupola_expr_cast", ctypes.c_void_p, ctypes.c_int32, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_expr_clip = _native.function(
    "cupola_expr_clip",
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_select = _native.function(
    "cupola_expr_select",
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_sum = _native.function(
    "cupola_expr_sum",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_sum_into = _native.function(
    "cupola_expr_sum_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_prod = _native.function(
    "cupola_expr_prod",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_prod_into = _native.function(
    "cupola_expr_prod_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_mean = _native.function(
    "cupola_expr_mean",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_mean_into = _native.function(
    "cupola_expr_mean_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_any = _native.function(
    "cupola_expr_any",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_any_into = _native.function(
    "cupola_expr_any_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_all = _native.function(
    "cupola_expr_all",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_all_into = _native.function(
    "cupola_expr_all_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_min = _native.function(
    "cupola_expr_min",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_min_into = _native.function(
    "cupola_expr_min_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_max = _native.function(
    "cupola_expr_max",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_max_into = _native.function(
    "cupola_expr_max_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_argmin = _native.function(
    "cupola_expr_argmin",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_argmin_into = _native.function(
    "cupola_expr_argmin_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_argmax = _native.function(
    "cupola_expr_argmax",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_argmax_into = _native.function(
    "cupola_expr_argmax_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_expr_cumsum = _native.function(
    "cupola_expr_cumsum",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_expr_cumsum_into = _native.function(
    "cupola_expr_cumsum_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_kernel_compile = _native.function(
    "cupola_kernel_compile",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_kernel_module = _native.function(
    "cupola_kernel_module", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_kernel_max_block = _native.function(
    "cupola_kernel_max_block", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_kernel_max_shared_bytes = _native.function(
    "cupola_kernel_max_shared_bytes", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_kernel_occupancy = _native.function(
    "cupola_kernel_occupancy",
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_size_t),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_kernel_launch = _native.function(
    "cupola_kernel_launch",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
)
_cupola_kernel_module_from_ptx = _native.function(
    "cupola_kernel_module_from_ptx",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_kernel_module_from_image = _native.function(
    "cupola_kernel_module_from_image",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_kernel_module_kernel = _native.function(
    "cupola_kernel_module_kernel",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_kernel_module_write_global = _native.function(
    "cupola_kernel_module_write_global",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_void_p,
)
_cupola_kernel_module_read_global = _native.function(
    "cupola_kernel_module_read_global",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_managed_zeros = _native.function(
    "cupola_managed_zeros",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_managed_array = _native.function(
    "cupola_managed_array", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_managed_lend = _native.function(
    "cupola_managed_lend", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_managed_lend_mut = _native.function(
    "cupola_managed_lend_mut", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_managed_prefetch = _native.function(
    "cupola_managed_prefetch", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_pinned_zeros = _native.function(
    "cupola_pinned_zeros",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_pinned_dtype = _native.function(
    "cupola_pinned_dtype", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_pinned_shape = _native.function(
    "cupola_pinned_shape",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_pinned_lend_mut = _native.function(
    "cupola_pinned_lend_mut", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_pinned_write = _native.function(
    "cupola_pinned_write", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
)
_cupola_pinned_read = _native.function(
    "cupola_pinned_read", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
)
_cupola_program_new = _native.function(
    "cupola_program_new", ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_program_file_name = _native.function(
    "cupola_program_file_name", ctypes.c_void_p, ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_program_define = _native.function(
    "cupola_program_define",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_program_header = _native.function(
    "cupola_program_header",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_program_include_folder = _native.function(
    "cupola_program_include_folder",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_program_option = _native.function(
    "cupola_program_option", ctypes.c_void_p, ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_program_kernel = _native.function(
    "cupola_program_kernel",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_program_compile = _native.function(
    "cupola_program_compile", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_recorded_graph_replay = _native.function(
    "cupola_recorded_graph_replay", ctypes.c_void_p, ctypes.c_void_p
)
_cupola_recording_stream = _native.function(
    "cupola_recording_stream", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_recording_finish = _native.function(
    "cupola_recording_finish", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_stream_record = _native.function(
    "cupola_stream_record", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_stream_from_raw = _native.function(
    "cupola_stream_from_raw", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_stream_lend = _native.function(
    "cupola_stream_lend",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_stream_device = _native.function(
    "cupola_stream_device", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_stream_synchronize = _native.function("cupola_stream_synchronize", ctypes.c_void_p)
_cupola_stream_event = _native.function(
    "cupola_stream_event", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_stream_wait = _native.function("cupola_stream_wait", ctypes.c_void_p, ctypes.c_void_p)
