"""Python's operators, which build on an `Expr` and are computed at once on an `Array`."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Number
from typing import TYPE_CHECKING, TypeGuard, TypeVar

import numpy as np

import cupola
from cupola import _native
from cupola._generated import core
from cupola._reductions import reduction

if TYPE_CHECKING:
    from typing_extensions import Self

Operand = TypeVar("Operand", bound="Operators")
Function = Callable[[core.Expr, "cupola.Value"], "cupola.Expr"]


def _binary(function: Function) -> Callable[[Operand, cupola.Value], Operand]:
    def operator(self: Operand, other: cupola.Value) -> Operand:
        return self._finished(function(self._lazy(), other))

    return operator


def _reflected(function: Function) -> Callable[[Operand, cupola.Value], Operand]:
    def operator(self: Operand, other: cupola.Value) -> Operand:
        own = self._lazy()
        return self._finished(function(Expr.of(other, own.dtype), own))

    return operator


def _in_place(function: Function) -> Callable[[cupola.Array, cupola.Value], cupola.Array]:
    def operator(self: cupola.Array, other: cupola.Value) -> cupola.Array:
        self.update(function(Expr.current(self.dtype), self._apart(other)))
        return self

    return operator


def _is_value(other: object) -> TypeGuard[cupola.Value]:
    """Lists and others' arrays count, so that comparing with one is an error, not just False."""
    is_array = hasattr(other, "__dlpack__")
    return is_array or isinstance(other, Operators | Number | np.generic | list | tuple)


class Operators:
    __slots__ = ()
    # NumPy then leaves `np.float32(2) * x` to us.
    __array_ufunc__ = None

    def _lazy(self) -> Expr:
        raise NotImplementedError

    def _finished(self, expr: Expr) -> Self:
        raise NotImplementedError

    __add__, __radd__ = _binary(core.Expr.add), _reflected(core.Expr.add)
    __sub__, __rsub__ = _binary(core.Expr.sub), _reflected(core.Expr.sub)
    __mul__, __rmul__ = _binary(core.Expr.mul), _reflected(core.Expr.mul)
    __truediv__, __rtruediv__ = _binary(core.Expr.div), _reflected(core.Expr.div)
    __floordiv__, __rfloordiv__ = _binary(core.Expr.floor_div), _reflected(core.Expr.floor_div)
    __mod__, __rmod__ = _binary(core.Expr.rem), _reflected(core.Expr.rem)
    __pow__, __rpow__ = _binary(core.Expr.pow), _reflected(core.Expr.pow)
    __and__, __rand__ = _binary(core.Expr.bitand), _reflected(core.Expr.bitand)
    __or__, __ror__ = _binary(core.Expr.bitor), _reflected(core.Expr.bitor)
    __xor__, __rxor__ = _binary(core.Expr.bitxor), _reflected(core.Expr.bitxor)
    __lshift__, __rlshift__ = _binary(core.Expr.shl), _reflected(core.Expr.shl)
    __rshift__, __rrshift__ = _binary(core.Expr.shr), _reflected(core.Expr.shr)
    __lt__ = _binary(core.Expr.lt)
    __le__ = _binary(core.Expr.le)
    __gt__ = _binary(core.Expr.gt)
    __ge__ = _binary(core.Expr.ge)

    def __eq__(self, other: object) -> Self:  # type: ignore[override]
        return self._finished(self._lazy().eq(other)) if _is_value(other) else NotImplemented

    def __ne__(self, other: object) -> Self:  # type: ignore[override]
        return self._finished(self._lazy().ne(other)) if _is_value(other) else NotImplemented

    def __neg__(self) -> Self:
        return self._finished(self._lazy().neg())

    def __pos__(self) -> Self:
        return self._finished(self._lazy())

    def __abs__(self) -> Self:
        return self._finished(self._lazy().abs())

    def __invert__(self) -> Self:
        return self._finished(self._lazy().invert())


class InPlaceOperators(Operators):
    __slots__ = ()

    __iadd__ = _in_place(core.Expr.add)
    __isub__ = _in_place(core.Expr.sub)
    __imul__ = _in_place(core.Expr.mul)
    __itruediv__ = _in_place(core.Expr.div)
    __ifloordiv__ = _in_place(core.Expr.floor_div)
    __imod__ = _in_place(core.Expr.rem)
    __ipow__ = _in_place(core.Expr.pow)
    __iand__ = _in_place(core.Expr.bitand)
    __ior__ = _in_place(core.Expr.bitor)
    __ixor__ = _in_place(core.Expr.bitxor)
    __ilshift__ = _in_place(core.Expr.shl)
    __irshift__ = _in_place(core.Expr.shr)


class Expr(core.Expr, Operators):
    """A calculation on arrays that has not run yet. However long, `eval` runs it as one kernel.

    `(x.expr() * 2 + y).sin().eval()` reads `x` and `y` once, and stores nothing but its result.
    """

    __slots__ = ()

    sum = reduction(core.Expr.sum)
    prod = reduction(core.Expr.prod)
    mean = reduction(core.Expr.mean)
    any = reduction(core.Expr.any)
    all = reduction(core.Expr.all)
    min = reduction(core.Expr.min)
    max = reduction(core.Expr.max)
    argmin = reduction(core.Expr.argmin)
    argmax = reduction(core.Expr.argmax)

    def _lazy(self) -> Expr:
        return self

    def _finished(self, expr: Expr) -> Expr:
        return expr

    def __bool__(self) -> bool:
        raise _native.invalid("a condition", "evaluated first", self)

    def __repr__(self) -> str:
        return f"<Expr of {self.dtype}>"
