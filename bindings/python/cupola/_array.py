"""Arrays, as Python would have them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

import cupola
from cupola import _dlpack, _indexing, _native
from cupola._generated import core
from cupola._operators import Expr, InPlaceOperators
from cupola._reductions import reduction

# Above this many elements, `repr` does not wait for the device.
MAX_SHOWN = 1000


def _spread(first: Any, more: tuple[int, ...]) -> Any:
    """`f(2, 3)` is `f((2, 3))`."""
    return (first, *more) if more else first


class Array(core.Array, InPlaceOperators):
    """Elements on one device, or a view of them. `cupola.asarray` makes one.

    Each operator is one kernel, and `expr` fuses several. Nothing is promoted: both sides have one
    type, or one is a number that fits it.
    """

    __slots__ = ()

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self.shape)

    @property
    def T(self) -> Array:
        """A view with the axes in reverse order."""
        return self.transpose()

    def reshape(self, shape: int | Sequence[int], *more: int) -> Array:
        """A view under another shape, of which one length may be -1. It never copies."""
        return super().reshape(_spread(shape, more))

    def permute(self, order: int | Sequence[int], *more: int) -> Array:
        """A view whose axis `i` is axis `order[i]`."""
        return super().permute(_spread(order, more))

    def numpy(self, *, stream: cupola.Stream | None = None) -> NDArray[Any]:
        """A copy in ordinary memory. Synchronises."""
        copy = np.empty(self.shape, self.dtype.dtype)
        self.read(copy, stream=stream)
        return copy

    def item(self) -> Any:
        """The one element of an array that has only one. Synchronises."""
        if self.size != 1:
            raise cupola.Error("shape", f"item: the shape {self.shape} is not that of one element")
        return self._printable().item()

    def tolist(self) -> Any:
        """The elements as nested lists of Python's numbers. Synchronises."""
        return self._printable().tolist()

    def astype(self, dtype: cupola.DTypeLike, *, stream: cupola.Stream | None = None) -> Array:
        """A copy of another type: see `Expr.cast`."""
        return self.expr().cast(dtype).eval(stream=stream)

    def update(
        self, expr: Expr | Callable[[Expr], Expr], *, stream: cupola.Stream | None = None
    ) -> None:
        """Replaces the elements with an expression of them: `x.update(lambda x: x * 0.5 + y)`."""
        super().update(expr(Expr.current(self.dtype)) if callable(expr) else expr, stream=stream)

    sum = reduction(core.Expr.sum)
    prod = reduction(core.Expr.prod)
    mean = reduction(core.Expr.mean)
    any = reduction(core.Expr.any)
    all = reduction(core.Expr.all)
    min = reduction(core.Expr.min)
    max = reduction(core.Expr.max)
    argmin = reduction(core.Expr.argmin)
    argmax = reduction(core.Expr.argmax)

    def cumsum(self, axis: int = -1, *, stream: cupola.Stream | None = None) -> Array:
        """Each element plus all before it along an axis."""
        return self.expr().cumsum(axis=axis, stream=stream)

    def __matmul__(self, other: Array) -> Array:
        return cupola.blas.matmul(self, other)

    def __getitem__(self, key: _indexing.Key) -> Array:
        return _indexing.view(self, key)

    def __setitem__(self, key: _indexing.Key, value: cupola.Value | ArrayLike) -> None:
        target = _indexing.view(self, key)
        is_foreign = hasattr(value, "__dlpack__") and not isinstance(value, Array)
        if is_foreign or isinstance(value, list | tuple):
            value = cupola.asarray(value, self.device, dtype=self.dtype)
        # `x[i] += 1` ends by assigning the view to itself.
        if isinstance(value, Array) and value._elements() == target._elements():
            return
        if isinstance(source := target._apart(cast("cupola.Value", value)), Array):
            target.copy_from(source)
        else:
            target.fill(source)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a 0-d array has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Array]:
        return (self.at(0, index) for index in range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __index__(self) -> int:
        if self.shape or "int" not in self.dtype.name:
            raise TypeError("only a 0-d array of integers is an index")
        return int(self)

    def __float__(self) -> float:
        return float(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec else str(self)

    def __copy__(self) -> Array:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Array:
        return self.copy()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("this would be a copy; numpy.from_dlpack shares the host's memory")
        return np.asarray(self.numpy(), dtype)

    def __dlpack_device__(self) -> tuple[int, int]:
        return _dlpack.device_of(self)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """The memory for another library. It stays ordered with PyTorch's or CuPy's stream."""
        array = self
        if dl_device is not None and tuple(dl_device) != self.__dlpack_device__():
            if copy is False or dl_device[0] != _dlpack.CPU:
                raise BufferError(f"the array is on {self.device}, and not on DLPack's {dl_device}")
            array = self.to_device(device="host")
        elif copy:
            array = self.copy()
        # PyTorch does not refuse such a view, but ends the process.
        if array._runs_backwards() and _dlpack.is_called_by("torch"):
            raise BufferError("PyTorch has no negative strides; `copy` the view")
        is_versioned = max_version is not None and max_version[0] >= 1
        if not (is_versioned or array.is_writable):
            raise BufferError("before version 1, DLPack has no read-only arrays; `copy` it")
        return _dlpack.export(array, stream, is_versioned)

    def __repr__(self) -> str:
        about = f"shape={self.shape}, dtype={self.dtype}, device={self.device}"
        if self.size > MAX_SHOWN:
            return f"Array({about})"
        # A stream of its own, since the current one may be recording.
        with self.device.stream():
            elements = np.array2string(self._printable(), separator=", ", prefix="Array(")
        return f"Array({elements}, {about})"

    def _printable(self) -> NDArray[Any]:
        return (self.astype("float32") if self.dtype is cupola.DType.bfloat16 else self).numpy()

    def _runs_backwards(self) -> bool:
        return any(stride < 0 for stride in self.strides)

    def _elements(self) -> object:
        return self.address, self.shape, self.strides, self.dtype, self._place

    def _apart(self, value: cupola.Value) -> cupola.Value:
        """`value`, in memory that writing this array does not change."""
        if isinstance(value, Expr):
            return value.eval(stream=_native.stream_for(None, self))
        return value.copy() if isinstance(value, Array) and self.may_overlap(value) else value

    def _lazy(self) -> Expr:
        return self.expr()

    def _finished(self, expr: Expr) -> Array:
        return expr.eval()
