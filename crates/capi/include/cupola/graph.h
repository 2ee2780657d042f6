/*
 * Graph analytics on sparse matrices. Weights are f32 or f64, and the vertices in results i64.
 * Every function that takes a stream synchronises.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_GRAPH_H
#define CUPOLA_GRAPH_H

#include <cupola/core.h>
#include <cupola/sparse.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a matrix's entry in row `i` and column `j` is. */
typedef int32_t cupola_graph_direction_t;
enum {
    /* An edge from `i` to `j`. */
    CUPOLA_GRAPH_DIRECTION_DIRECTED = 0,
    /* An edge between them. If its mirror image is stored too, that must have the same weight. */
    CUPOLA_GRAPH_DIRECTION_UNDIRECTED = 1
};

/* What the edges weigh. */
typedef int32_t cupola_graph_weights_t;
enum {
    /* The matrix's values, which must be finite. */
    CUPOLA_GRAPH_WEIGHTS_STORED = 0,
    /* 1, whatever is stored. */
    CUPOLA_GRAPH_WEIGHTS_UNIT = 1
};

/* Vertices from 0 up, and weighted edges. It never changes. */
typedef struct cupola_graph_graph_t cupola_graph_graph_t;
void cupola_graph_graph_free(cupola_graph_graph_t *handle);

/* What `pagerank` found. */
typedef struct cupola_graph_ranking_t cupola_graph_ranking_t;
void cupola_graph_ranking_free(cupola_graph_ranking_t *handle);

/* What `connected_components` found. */
typedef struct cupola_graph_components_t cupola_graph_components_t;
void cupola_graph_components_free(cupola_graph_components_t *handle);

/* How a matrix is read as a graph. */
typedef struct cupola_graph_edge_options_t {
    size_t size;
    /* Whether an entry is an edge from its row to its column, or both ways. */
    cupola_graph_direction_t direction;
    /* Whether an edge weighs its entry's value, or 1. */
    cupola_graph_weights_t weights;
} cupola_graph_edge_options_t;
#define CUPOLA_GRAPH_EDGE_OPTIONS_INIT \
    {offsetof(cupola_graph_edge_options_t, weights) + sizeof(cupola_graph_weights_t), \
     CUPOLA_GRAPH_DIRECTION_DIRECTED, CUPOLA_GRAPH_WEIGHTS_STORED}

/*
 * The settings of PageRank, with NetworkX's meanings. Each array has a weight for each vertex,
 * of the graph's type, and need not add up to 1.
 */
typedef struct cupola_graph_pagerank_options_t {
    size_t size;
    /* The chance that the walk follows an edge, from 0 to 1: NetworkX's `alpha`. */
    double damping;
    /*
     * It ends once an iteration changes the ranks by at most this in all. Unlike NetworkX's, it
     * is not multiplied by the number of vertices. With 0, it runs every iteration.
     */
    double tolerance;
    /* Reaching it is an error, unless the tolerance is 0. */
    size_t max_iterations;
    /* How likely a jump is to land on each vertex, in place of evenly. */
    const cupola_array_t *personalization;
    /* Where the walk goes from a vertex with no edges, in place of where a jump does. */
    const cupola_array_t *dangling;
    /* The first guess, in place of even ranks. */
    const cupola_array_t *start;
} cupola_graph_pagerank_options_t;
#define CUPOLA_GRAPH_PAGERANK_OPTIONS_INIT \
    {offsetof(cupola_graph_pagerank_options_t, start) + sizeof(const cupola_array_t *), \
     0.85, 1e-6, 1000, NULL, NULL, NULL}

/*
 * Ranks the vertices by a random walk, which leaves a vertex by each edge in proportion to its
 * weight. A negative weight is an error.
 */
cupola_status_t cupola_graph_pagerank(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph,
    const cupola_graph_pagerank_options_t *options, cupola_graph_ranking_t **result);

/*
 * Breadth-first search: the paths of the fewest edges, whatever those weigh. Distances are i64.
 *
 * `distances`: How far each vertex is. If it cannot be reached, that is -1 hops, or an infinite
 * length. `predecessors`: The vertex before each, or -1 for the source and where there is no
 * path. Of the best paths it is on one with the fewest hops, and then it is the lowest.
 */
cupola_status_t cupola_graph_bfs(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph, size_t source,
    cupola_array_t **distances, cupola_array_t **predecessors);

/*
 * The paths whose weights add up to the least. A negative weight is an error.
 *
 * `distances`: How far each vertex is. If it cannot be reached, that is -1 hops, or an infinite
 * length. `predecessors`: The vertex before each, or -1 for the source and where there is no
 * path. Of the best paths it is on one with the fewest hops, and then it is the lowest.
 */
cupola_status_t cupola_graph_shortest_paths(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph, size_t source,
    cupola_array_t **distances, cupola_array_t **predecessors);

/*
 * The paths whose least weight is the greatest. A negative weight is an error.
 *
 * `widths`: The least weight along each vertex's path: infinite for the source, and 0 where
 * there is none. `predecessors`: The vertex before each, or -1 for the source and where there
 * is no path.
 */
cupola_status_t cupola_graph_widest_paths(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph, size_t source,
    cupola_array_t **widths, cupola_array_t **predecessors);

/* The groups of vertices that edges join, whatever their direction: the weak components. */
cupola_status_t cupola_graph_connected_components(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph,
    cupola_graph_components_t **result);

/* The number of sets of three vertices that edges join to each other, whatever their direction. */
cupola_status_t cupola_graph_triangle_count(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph, size_t *result);

/*
 * The graph of these distinct vertices, of i32 or i64, and all edges among them. Its vertex `i`
 * is `vertices[i]`.
 */
cupola_status_t cupola_graph_subgraph_by_vertices(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph,
    const cupola_array_t *vertices, cupola_graph_graph_t **result);

/*
 * The graph of the edges that are `kept`, which has a bool for each entry of the graph's
 * `matrix`. An undirected edge is kept if either of its entries is.
 *
 * `graph`: It has the direction of the whole. `vertices`: The number that each of its vertices
 * has in the whole. They rise.
 */
cupola_status_t cupola_graph_subgraph_by_edges(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph,
    const cupola_array_t *kept, cupola_graph_graph_t **graph_result, cupola_array_t **vertices);

/*
 * The component of each vertex. They are numbered from 0, in the order of their lowest
 * vertices.
 */
cupola_status_t cupola_graph_components_labels(
    const cupola_graph_components_t *components, cupola_array_t **result);

/* How many there are. */
cupola_status_t cupola_graph_components_count(
    const cupola_graph_components_t *components, size_t *result);

/* From a square matrix, whose values it copies. Every stored entry is an edge, even a 0. */
cupola_status_t cupola_graph_graph_new(
    const cupola_stream_t *stream, const cupola_sparse_matrix_t *matrix,
    const cupola_graph_edge_options_t *options, cupola_graph_graph_t **result);

/*
 * A copy whose row `i` has the edges that leave vertex `i`. An undirected edge is in it both
 * ways.
 */
cupola_status_t cupola_graph_graph_matrix(
    const cupola_stream_t *stream, const cupola_graph_graph_t *graph,
    cupola_sparse_matrix_t **result);

/* The number of vertices. */
cupola_status_t cupola_graph_graph_vertex_count(const cupola_graph_graph_t *graph, size_t *result);

/* Whether its edges have a direction. */
cupola_status_t cupola_graph_graph_direction(
    const cupola_graph_graph_t *graph, cupola_graph_direction_t *result);

/* The type of the weights. */
cupola_status_t cupola_graph_graph_dtype(const cupola_graph_graph_t *graph, cupola_dtype_t *result);

/* The type of its matrix's offsets and indices. */
cupola_status_t cupola_graph_graph_index_dtype(
    const cupola_graph_graph_t *graph, cupola_dtype_t *result);

/* Where it is. */
cupola_status_t cupola_graph_graph_device(
    const cupola_graph_graph_t *graph, cupola_device_t **result);

/* The share of its time that the walk spends at each vertex. They add up to 1. */
cupola_status_t cupola_graph_ranking_ranks(
    const cupola_graph_ranking_t *ranking, cupola_array_t **result);

/* How many it took. */
cupola_status_t cupola_graph_ranking_iterations(
    const cupola_graph_ranking_t *ranking, size_t *result);

#ifdef __cplusplus
}
#endif

#endif
