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


def _binary(function: cupola.Binary) -> Callable[[Operand, cupola.Value], Operand]:
    def operator(self: Operand, other: cupola.Value) -> Operand:
        return self.binary(function, other)

    return operator


def _reflected(function: cupola.Binary) -> Callable[[Operand, cupola.Value], Operand]:
    def operator(self: Operand, other: cupola.Value) -> Operand:
        return self.binary_reflected(function, other)

    return operator


def _in_place(function: cupola.Binary) -> Callable[[cupola.Array, cupola.Value], cupola.Array]:
    def operator(self: cupola.Array, other: cupola.Value) -> cupola.Array:
        self.binary_in_place(function, self._apart(other))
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

    def binary(self, function: cupola.Binary, other: cupola.Value) -> Self:
        """The function of this name, of this and `other`."""
        method = getattr(self._lazy(), function)
        return self._finished(method(other))

    def binary_reflected(self, function: cupola.Binary, other: cupola.Value) -> Self:
        """`binary`, with `other` on the left."""
        own = self._lazy()
        return self._finished(Expr.of(other, own.dtype).binary(function, own))

    def _lazy(self) -> Expr:
        raise NotImplementedError

    def _finished(self, expr: Expr) -> Self:
        raise NotImplementedError

    __add__, __radd__ = _binary("add"), _reflected("add")
    __sub__, __rsub__ = _binary("sub"), _reflected("sub")
    __mul__, __rmul__ = _binary("mul"), _reflected("mul")
    __truediv__, __rtruediv__ = _binary("div"), _reflected("div")
    __floordiv__, __rfloordiv__ = _binary("floor_div"), _reflected("floor_div")
    __mod__, __rmod__ = _binary("rem"), _reflected("rem")
    __pow__, __rpow__ = _binary("pow"), _reflected("pow")
    __and__, __rand__ = _binary("bitand"), _reflected("bitand")
    __or__, __ror__ = _binary("bitor"), _reflected("bitor")
    __xor__, __rxor__ = _binary("bitxor"), _reflected("bitxor")
    __lshift__, __rlshift__ = _binary("shl"), _reflected("shl")
    __rshift__, __rrshift__ = _binary("shr"), _reflected("shr")
    __lt__ = _binary("lt")
    __le__ = _binary("le")
    __gt__ = _binary("gt")
    __ge__ = _binary("ge")

    def __eq__(self, other: object) -> Self:  # type: ignore[override]
        return self.binary("eq", other) if _is_value(other) else NotImplemented

    def __ne__(self, other: object) -> Self:  # type: ignore[override]
        return self.binary("ne", other) if _is_value(other) else NotImplemented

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

    __iadd__ = _in_place("add")
    __isub__ = _in_place("sub")
    __imul__ = _in_place("mul")
    __itruediv__ = _in_place("div")
    __ifloordiv__ = _in_place("floor_div")
    __imod__ = _in_place("rem")
    __ipow__ = _in_place("pow")
    __iand__ = _in_place("bitand")
    __ior__ = _in_place("bitor")
    __ixor__ = _in_place("bitxor")
    __ilshift__ = _in_place("shl")
    __irshift__ = _in_place("shr")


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
