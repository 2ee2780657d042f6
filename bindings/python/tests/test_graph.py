"""`cupola.graph` against NetworkX."""

from functools import cache

import networkx as nx
import numpy as np
import scipy.sparse
from cupola import asarray, graph
from cupola.graph import Graph
from cupola.sparse import Coo, Csc, Csr
from support import DEVICE, call, each, fails, same


def drawn(vertices, edges, directed):
    """With loops, and weights in eighths, whose sums are exact and often tie."""
    random, network = np.random.default_rng(edges), nx.DiGraph() if directed else nx.Graph()
    network.add_nodes_from(range(vertices))
    for u, v in random.integers(0, vertices, (edges, 2)).tolist():
        network.add_edge(u, v, weight=int(random.integers(1, 40)) / 8)
    return network


NETWORKS = {
    "karate": nx.karate_club_graph,
    "miserables": nx.les_miserables_graph,
    "florentine": nx.florentine_families_graph,
    "davis": nx.davis_southern_women_graph,
    "scattered": lambda: drawn(200, 150, directed=False),
    "dense": lambda: drawn(60, 700, directed=False),
    "scattered_directed": lambda: drawn(200, 320, directed=True),
    "dense_directed": lambda: drawn(60, 900, directed=True),
    "edgeless": lambda: drawn(4, 0, directed=True),
}
NAMES = each("name", NETWORKS)
TYPES = each("dtype, index", [("float32", "int32"), ("float64", "int64")])


@cache
def theirs(name):
    network = nx.convert_node_labels_to_integers(NETWORKS[name]())
    for *_, edge in network.edges(data=True):
        edge.setdefault("weight", 1)
    return network


def ours(network, dtype="float32", index="int32", **options):
    """An undirected edge is given one way only."""
    edges = np.reshape([*network.edges(data="weight")], (-1, 3)).T
    parts = edges[0].astype(index), edges[1].astype(index), edges[2].astype(dtype)
    direction = "directed" if network.is_directed() else "undirected"
    matrix = call(Csr.from_triplets, (len(network),) * 2, *parts)
    return Graph(matrix, direction=direction, **options)


def vector(network, values, missing, dtype):
    return np.array([values.get(vertex, missing) for vertex in network], dtype)


def sources(network):
    return 0, len(network) // 2, len(network) - 1


def has_edges_of(own, network, vertices):
    same(own.matrix().to_dense(), nx.to_numpy_array(network, vertices, own.dtype.name))
    assert own.direction == ("directed" if network.is_directed() else "undirected")


def tree(network, source, is_tight):
    """Of the edges on best paths, the lowest that lead to each vertex in the fewest hops."""
    tight = nx.DiGraph([(source, source)])
    edges = network.to_directed(as_view=True).edges(data="weight")
    tight.add_edges_from(edge[:2] for edge in edges if is_tight(*edge))
    before = {v: min(us, default=-1) for v, us in nx.predecessor(tight, source).items()}
    return vector(network, before, -1, "int64")


def widths(network, source):
    if network.is_directed():
        # No spanning tree has these. A width is the highest bar that leaves the vertex in reach.
        found, above = {}, nx.DiGraph([(source, source)])
        for u, v, weight in sorted(network.edges(data="weight"), key=lambda edge: -edge[2]):
            above.add_edge(u, v)
            if (u == source or u in found) and v not in found:
                found = dict.fromkeys(nx.descendants(above, source), weight) | found
        return found | {source: np.inf}
    found, spanning = {source: np.inf}, nx.maximum_spanning_tree(network)
    for u, v in nx.bfs_edges(spanning, source):
        found[v] = min(found[u], spanning[u][v]["weight"])
    return found


@each("kind", [Csr, Csc, Coo])
@each("dtype", ["float32", "float64"])
@each("index", ["int32", "int64"])
def test_a_graph_has_its_own_copy(kind, dtype, index):
    network = theirs("karate")
    matrix = call(kind.from_dense, nx.to_numpy_array(network, dtype=dtype), index_dtype=index)
    own = Graph(matrix, direction="undirected")
    matrix.values.fill(0)
    own.matrix().values.fill(0)
    has_edges_of(own, network, None)
    assert (own.vertex_count, own.dtype, own.index_dtype, own.device) == (34, dtype, index, DEVICE)
    assert repr(own) == f"<undirected graph of 34 vertices, weighted in {dtype}>"


@NAMES
@TYPES
@each("variant", ["plain", "weighted", "personalization", "dangling", "start"])
def test_pagerank(name, dtype, index, variant):
    network, options, keywords = theirs(name), {}, {}
    if variant not in ("plain", "weighted"):
        shares = (np.arange(len(network)) % 3).astype(dtype)
        options = {variant: shares, "damping": 0.7}
        keyword = "nstart" if variant == "start" else variant
        keywords = {keyword: dict(enumerate(shares.tolist())), "alpha": 0.7}
    weights, weight = ("unit", None) if variant == "plain" else ("stored", "weight")
    own, tolerance = ours(network, dtype, index, weights=weights), 1e-6
    if dtype == "float64":
        options["tolerance"] = tolerance = 1e-12
    found = call(graph.pagerank, own, **options)
    expected = nx.pagerank(network, weight=weight, tol=1e-16, max_iter=1000, **keywords)
    # A last change of t leaves an error of at most t d / (1 - d), which is below 6 t.
    assert np.abs(found.ranks.numpy() - vector(network, expected, 0, float)).sum() < 6 * tolerance
    assert found.ranks.dtype == dtype and 0 < found.iterations < 1000


def test_pagerank_that_does_not_converge():
    own = ours(theirs("karate"))
    with fails("not_converged", "3 iterations"):
        graph.pagerank(own, max_iterations=3)
    assert graph.pagerank(own, max_iterations=3, tolerance=0).iterations == 3


@NAMES
@TYPES
def test_bfs(name, dtype, index):
    network = theirs(name)
    for source in sources(network):
        distances, predecessors = graph.bfs(ours(network, dtype, index), source)
        same(distances, vector(network, nx.shortest_path_length(network, source), -1, "int64"))
        same(predecessors, tree(network, source, lambda *_: True))


@NAMES
@TYPES
@each("place", range(3))
def test_shortest_paths(name, dtype, index, place):
    network = theirs(name)
    source = sources(network)[place]
    distances, predecessors = graph.shortest_paths(ours(network, dtype, index), source)
    best = vector(network, nx.single_source_dijkstra_path_length(network, source), np.inf, dtype)
    same(distances, best)
    same(predecessors, tree(network, source, lambda u, v, weight: best[u] + weight == best[v]))


@NAMES
@TYPES
@each("place", range(3))
def test_widest_paths(name, dtype, index, place):
    network = theirs(name)
    source = sources(network)[place]
    found = graph.widest_paths(ours(network, dtype, index), source)
    best = vector(network, widths(network, source), 0, dtype)
    same(found.widths, best)
    same(found.predecessors, tree(network, source, lambda u, v, w: min(best[u], w) == best[v]))


@NAMES
@TYPES
def test_components_and_triangles(name, dtype, index):
    network, own = theirs(name).to_undirected(), ours(theirs(name), dtype, index)
    groups = sorted(nx.connected_components(network), key=min)
    labels = {vertex: label for label, group in enumerate(groups) for vertex in group}
    found = graph.connected_components(own)
    same(found.labels, vector(network, labels, -1, "int64"))
    assert found.count == len(groups)
    assert graph.triangle_count(own) == sum(nx.triangles(network).values()) // 3


@NAMES
@TYPES
def test_subgraphs(name, dtype, index):
    network, own = theirs(name), ours(theirs(name), dtype, index)
    chosen = np.random.default_rng(0).permutation(len(network))[::2].astype(index)
    has_edges_of(call(graph.subgraph_by_vertices, own, chosen), network, chosen.tolist())

    part, vertices = graph.subgraph_by_edges(own, own.matrix().values > 2)
    heavy = network.edge_subgraph((u, v) for u, v, w in network.edges(data="weight") if w > 2)
    same(vertices, np.array(sorted(heavy), "int64"))
    has_edges_of(part, heavy, sorted(heavy))


def from_rows(*rows, **options):
    return Graph(Csr.from_scipy(scipy.sparse.csr_array(np.array(rows))), **options)


def test_a_negative_weight_is_refused_where_it_counts():
    own = from_rows([0, 1.0], [-2, 0])
    for attempt in graph.shortest_paths, graph.widest_paths, lambda own, _: graph.pagerank(own):
        with fails("invalid_argument", "-2.* from 1 to 0 is negative"):
            attempt(own, 0)
    assert graph.bfs(own, 1).distances.tolist() == [1, 0]


@each("search", [graph.bfs, graph.shortest_paths, graph.widest_paths])
def test_a_source_out_of_range(search):
    own = from_rows([0, 1.0], [1, 0])
    with fails("out_of_bounds", "source is 2"):
        search(own, 2)
    with fails("invalid_argument", "source"):
        search(own, -1)


def test_what_else_is_refused():
    with fails("shape", "square"):
        from_rows([0, 1.0])
    with fails("not_finite", "from 0 to 1"):
        from_rows([0, np.nan], [0, 0])
    with fails("invalid_argument", "f32 or f64"):
        from_rows([1j])
    with fails("invalid_argument", "the other way"):
        from_rows([0, 1.0], [2, 0], direction="undirected")
    own = from_rows([0, 1.0], [1, 0])
    with fails("out_of_bounds", "has 2"):
        graph.subgraph_by_vertices(own, asarray([0, 2]))
    with fails("invalid_argument", "twice"):
        graph.subgraph_by_vertices(own, asarray([1, 1]))
    with fails("shape", "kept"):
        graph.subgraph_by_edges(own, asarray([True]))
    with fails("invalid_argument", "personalization"):
        graph.pagerank(own, personalization=asarray([0.0, 0.0]))
