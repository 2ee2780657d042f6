"""Graph analytics on sparse matrices. Weights are f32 or f64, and the vertices in results i64.
Every function that takes a stream synchronises.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from typing import Literal, NamedTuple, TypeAlias

import cupola
from cupola import _native
from cupola._generated import core as _core

__all__ = [
    "Direction",
    "Weights",
    "Ranking",
    "Components",
    "Paths",
    "WidestPaths",
    "Subgraph",
    "pagerank",
    "bfs",
    "shortest_paths",
    "widest_paths",
    "connected_components",
    "triangle_count",
    "subgraph_by_vertices",
    "subgraph_by_edges",
]

Direction: TypeAlias = Literal["directed", "undirected"]
"""What a matrix's entry in row `i` and column `j` is."""
_DIRECTION = _native.Choices[Direction]("directed", "undirected")

Weights: TypeAlias = Literal["stored", "unit"]
"""What the edges weigh."""
_WEIGHTS = _native.Choices[Weights]("stored", "unit")


class Graph(_native.Handle):
    """Vertices from 0 up, and weighted edges. It never changes."""

    __slots__ = ()
    _free = _native.destructor("cupola_graph_graph_free")

    def __init__(
        self,
        matrix: cupola.sparse.Matrix,
        *,
        direction: cupola.graph.Direction = "directed",
        weights: cupola.graph.Weights = "stored",
        stream: cupola.Stream | None = None,
    ) -> None:
        """From a square matrix, whose values it copies. Every stored entry is an edge, even a
        0.

        Keyword Args:
            direction: Whether an entry is an edge from its row to its column, or both
                ways.
            weights: Whether an edge weighs its entry's value, or 1.
        """
        stream = _native.stream_for(stream, matrix)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_graph_graph_new(
            stream._pointer,
            _native.pointer(matrix, cupola.sparse.Matrix, "matrix"),
            _edge_options(direction, weights),
            result_,
        ):
            raise _native.failure(failed_)
        self._adopt(result_, stream._place)

    def matrix(self, *, stream: cupola.Stream | None = None) -> cupola.sparse.Csr:
        """A copy whose row `i` has the edges that leave vertex `i`. An undirected edge is in it
        both ways.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_graph_graph_matrix(
            stream._pointer, _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return cupola.sparse.Csr._adopted(result_, stream._place)

    @property
    def vertex_count(self) -> int:
        """The number of vertices."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_graph_graph_vertex_count(
            _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return result_.value

    @property
    def direction(self) -> cupola.graph.Direction:
        """Whether its edges have a direction."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_graph_graph_direction(
            _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return _DIRECTION.word(result_.value)

    @property
    def dtype(self) -> cupola.DType:
        """The type of the weights."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_graph_graph_dtype(
            _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return cupola.DType(_core._DTYPE.word(result_.value))

    @property
    def index_dtype(self) -> cupola.DType:
        """The type of its matrix's offsets and indices."""
        result_ = ctypes.c_int32()
        if failed_ := _cupola_graph_graph_index_dtype(
            _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return cupola.DType(_core._DTYPE.word(result_.value))

    @property
    def device(self) -> cupola.Device:
        """Where it is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_graph_graph_device(
            _native.pointer(self, cupola.graph.Graph, "graph"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Device._adopted(result_, _native.place_of(self))


class Ranking(_native.Handle):
    """What `pagerank` found."""

    __slots__ = ()
    _free = _native.destructor("cupola_graph_ranking_free")

    @property
    def ranks(self) -> cupola.Array:
        """The share of its time that the walk spends at each vertex. They add up to 1."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_graph_ranking_ranks(
            _native.pointer(self, cupola.graph.Ranking, "ranking"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    @property
    def iterations(self) -> int:
        """How many it took."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_graph_ranking_iterations(
            _native.pointer(self, cupola.graph.Ranking, "ranking"), result_
        ):
            raise _native.failure(failed_)
        return result_.value


class Components(_native.Handle):
    """What `connected_components` found."""

    __slots__ = ()
    _free = _native.destructor("cupola_graph_components_free")

    @property
    def labels(self) -> cupola.Array:
        """The component of each vertex. They are numbered from 0, in the order of their lowest
        vertices.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_graph_components_labels(
            _native.pointer(self, cupola.graph.Components, "components"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    @property
    def count(self) -> int:
        """How many there are."""
        result_ = ctypes.c_size_t()
        if failed_ := _cupola_graph_components_count(
            _native.pointer(self, cupola.graph.Components, "components"), result_
        ):
            raise _native.failure(failed_)
        return result_.value


_EDGE_OPTIONS = _native.Options(ctypes.c_int32, ctypes.c_int32)


def _edge_options(direction: object, weights: object) -> object:
    return _EDGE_OPTIONS(_DIRECTION.code(direction, "direction"), _WEIGHTS.code(weights, "weights"))


_PAGERANK_OPTIONS = _native.Options(
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)


def _pagerank_options(
    damping: object,
    tolerance: object,
    max_iterations: object,
    personalization: object,
    dangling: object,
    start: object,
) -> object:
    return _PAGERANK_OPTIONS(
        _native.real(damping, "damping"),
        _native.real(tolerance, "tolerance"),
        _native.size(max_iterations, "max_iterations"),
        None
        if personalization is None
        else _native.pointer(personalization, cupola.Array, "personalization"),
        None if dangling is None else _native.pointer(dangling, cupola.Array, "dangling"),
        None if start is None else _native.pointer(start, cupola.Array, "start"),
    )


class Paths(NamedTuple):
    """The best paths from a source."""

    distances: cupola.Array
    """How far each vertex is. If it cannot be reached, that is -1 hops, or an infinite length."""
    predecessors: cupola.Array
    """The vertex before each, or -1 for the source and where there is no path. Of the best
    paths it is on one with the fewest hops, and then it is the lowest.
    """


class WidestPaths(NamedTuple):
    """The widest paths from a source."""

    widths: cupola.Array
    """The least weight along each vertex's path: infinite for the source, and 0 where there is
    none.
    """
    predecessors: cupola.Array
    """The vertex before each, or -1 for the source and where there is no path."""


class Subgraph(NamedTuple):
    """Some of a graph's edges, with the vertices at their ends."""

    graph: cupola.graph.Graph
    """It has the direction of the whole."""
    vertices: cupola.Array
    """The number that each of its vertices has in the whole. They rise."""


def pagerank(
    graph: cupola.graph.Graph,
    *,
    damping: float = 0.85,
    tolerance: float = 1e-6,
    max_iterations: int = 1000,
    personalization: cupola.Array | None = None,
    dangling: cupola.Array | None = None,
    start: cupola.Array | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.graph.Ranking:
    """Ranks the vertices by a random walk, which leaves a vertex by each edge in proportion to
    its weight. A negative weight is an error.

    Keyword Args:
        damping: The chance that the walk follows an edge, from 0 to 1: NetworkX's
            `alpha`.
        tolerance: It ends once an iteration changes the ranks by at most this in all.
            Unlike NetworkX's, it is not multiplied by the number of vertices. With 0, it
            runs every iteration.
        max_iterations: Reaching it is an error, unless the tolerance is 0.
        personalization: How likely a jump is to land on each vertex, in place of evenly.
        dangling: Where the walk goes from a vertex with no edges, in place of where a
            jump does.
        start: The first guess, in place of even ranks.
    """
    stream = _native.stream_for(stream, graph)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_pagerank(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _pagerank_options(damping, tolerance, max_iterations, personalization, dangling, start),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.graph.Ranking._adopted(result_, stream._place)


def bfs(
    graph: cupola.graph.Graph, source: int, *, stream: cupola.Stream | None = None
) -> cupola.graph.Paths:
    """Breadth-first search: the paths of the fewest edges, whatever those weigh. Distances are
    i64.
    """
    stream = _native.stream_for(stream, graph)
    distances_ = ctypes.c_void_p()
    predecessors_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_bfs(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _native.size(source, "source"),
        distances_,
        predecessors_,
    ):
        raise _native.failure(failed_)
    return Paths(
        cupola.Array._adopted(distances_, stream._place),
        cupola.Array._adopted(predecessors_, stream._place),
    )


def shortest_paths(
    graph: cupola.graph.Graph, source: int, *, stream: cupola.Stream | None = None
) -> cupola.graph.Paths:
    """The paths whose weights add up to the least. A negative weight is an error."""
    stream = _native.stream_for(stream, graph)
    distances_ = ctypes.c_void_p()
    predecessors_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_shortest_paths(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _native.size(source, "source"),
        distances_,
        predecessors_,
    ):
        raise _native.failure(failed_)
    return Paths(
        cupola.Array._adopted(distances_, stream._place),
        cupola.Array._adopted(predecessors_, stream._place),
    )


def widest_paths(
    graph: cupola.graph.Graph, source: int, *, stream: cupola.Stream | None = None
) -> cupola.graph.WidestPaths:
    """The paths whose least weight is the greatest. A negative weight is an error."""
    stream = _native.stream_for(stream, graph)
    widths_ = ctypes.c_void_p()
    predecessors_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_widest_paths(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _native.size(source, "source"),
        widths_,
        predecessors_,
    ):
        raise _native.failure(failed_)
    return WidestPaths(
        cupola.Array._adopted(widths_, stream._place),
        cupola.Array._adopted(predecessors_, stream._place),
    )


def connected_components(
    graph: cupola.graph.Graph, *, stream: cupola.Stream | None = None
) -> cupola.graph.Components:
    """The groups of vertices that edges join, whatever their direction: the weak components."""
    stream = _native.stream_for(stream, graph)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_connected_components(
        stream._pointer, _native.pointer(graph, cupola.graph.Graph, "graph"), result_
    ):
        raise _native.failure(failed_)
    return cupola.graph.Components._adopted(result_, stream._place)


def triangle_count(graph: cupola.graph.Graph, *, stream: cupola.Stream | None = None) -> int:
    """The number of sets of three vertices that edges join to each other, whatever their
    direction.
    """
    stream = _native.stream_for(stream, graph)
    result_ = ctypes.c_size_t()
    if failed_ := _cupola_graph_triangle_count(
        stream._pointer, _native.pointer(graph, cupola.graph.Graph, "graph"), result_
    ):
        raise _native.failure(failed_)
    return result_.value


def subgraph_by_vertices(
    graph: cupola.graph.Graph, vertices: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.graph.Graph:
    """The graph of these distinct vertices, of i32 or i64, and all edges among them. Its vertex
    `i` is `vertices[i]`.
    """
    stream = _native.stream_for(stream, graph, vertices)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_subgraph_by_vertices(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _native.pointer(vertices, cupola.Array, "vertices"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.graph.Graph._adopted(result_, stream._place)


def subgraph_by_edges(
    graph: cupola.graph.Graph, kept: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.graph.Subgraph:
    """The graph of the edges that are `kept`, which has a bool for each entry of the graph's
    `matrix`. An undirected edge is kept if either of its entries is.
    """
    stream = _native.stream_for(stream, graph, kept)
    graph_ = ctypes.c_void_p()
    vertices_ = ctypes.c_void_p()
    if failed_ := _cupola_graph_subgraph_by_edges(
        stream._pointer,
        _native.pointer(graph, cupola.graph.Graph, "graph"),
        _native.pointer(kept, cupola.Array, "kept"),
        graph_,
        vertices_,
    ):
        raise _native.failure(failed_)
    return Subgraph(
        cupola.graph.Graph._adopted(graph_, stream._place),
        cupola.Array._adopted(vertices_, stream._place),
    )


_cupola_graph_pagerank = _native.function(
    "cupola_graph_pagerank",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_bfs = _native.function(
    "cupola_graph_bfs",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_shortest_paths = _native.function(
    "cupola_graph_shortest_paths",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_widest_paths = _native.function(
    "cupola_graph_widest_paths",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_connected_components = _native.function(
    "cupola_graph_connected_components",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_triangle_count = _native.function(
    "cupola_graph_triangle_count", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_graph_subgraph_by_vertices = _native.function(
    "cupola_graph_subgraph_by_vertices",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_subgraph_by_edges = _native.function(
    "cupola_graph_subgraph_by_edges",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_components_labels = _native.function(
    "cupola_graph_components_labels", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_graph_components_count = _native.function(
    "cupola_graph_components_count", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_graph_graph_new = _native.function(
    "cupola_graph_graph_new",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_graph_graph_matrix = _native.function(
    "cupola_graph_graph_matrix", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_graph_graph_vertex_count = _native.function(
    "cupola_graph_graph_vertex_count", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_graph_graph_direction = _native.function(
    "cupola_graph_graph_direction", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_graph_graph_dtype = _native.function(
    "cupola_graph_graph_dtype", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_graph_graph_index_dtype = _native.function(
    "cupola_graph_graph_index_dtype", ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32)
)
_cupola_graph_graph_device = _native.function(
    "cupola_graph_graph_device", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_graph_ranking_ranks = _native.function(
    "cupola_graph_ranking_ranks", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_graph_ranking_iterations = _native.function(
    "cupola_graph_ranking_iterations", ctypes.c_void_p, ctypes.POINTER(ctypes.c_size_t)
)
