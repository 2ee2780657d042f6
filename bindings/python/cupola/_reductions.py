"""The reductions of arrays and expressions, with their arguments as NumPy takes them too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import cupola


class Reduction(Protocol):
    def __call__(
        self,
        axes: int | Sequence[int] | None = None,
        *,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
        axis: int | Sequence[int] | None = None,
        keepdims: bool = False,
    ) -> cupola.Array: ...


def reduction(fold: Callable[..., cupola.Array]) -> Reduction:
    def reduce(
        self: cupola.Array | cupola.Expr,
        axes: int | Sequence[int] | None = None,
        *,
        keep_dims: bool = False,
        stream: cupola.Stream | None = None,
        axis: int | Sequence[int] | None = None,
        keepdims: bool = False,
    ) -> cupola.Array:
        if axes is not None and axis is not None:
            raise cupola.Error("invalid_argument", f"{fold.__name__}: give `axes` or `axis`")
        axes = axis if axes is None else axes
        return fold(self._lazy(), axes=axes, keep_dims=keep_dims or keepdims, stream=stream)

    reduce.__name__, reduce.__doc__ = fold.__name__, fold.__doc__
    method: Any = reduce
    return method  # type: ignore[no-any-return]
