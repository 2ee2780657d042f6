"""Dense factorisations and solvers, as in `numpy.linalg`. Axes before the last two are batches."""

from __future__ import annotations

from collections.abc import Iterator

import cupola
from cupola._generated import solver as _solver
from cupola._generated.solver import *


class Qr(_solver.Qr):
    """The factors of `a = q r`. It unpacks, as in `q, r = qr(a)`."""

    __slots__ = ()

    def __iter__(self) -> Iterator[cupola.Array]:
        return iter((self.q, self.r))


class Svd(_solver.Svd):
    """The factors of `a = u diag(s) vh`. It unpacks, as in `u, s, vh = svd(a)`."""

    __slots__ = ()

    def __iter__(self) -> Iterator[cupola.Array]:
        return iter((self.u, self.s, self.vh))
