"""Graph analytics on sparse matrices of float32 or float64. Every function synchronises."""

from __future__ import annotations

from cupola._generated import graph as _graph
from cupola._generated.graph import *


class Graph(_graph.Graph):
    """Vertices from 0 up, and weighted edges. It never changes."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self.direction} graph of {self.vertex_count} vertices, weighted in {self.dtype}>"
