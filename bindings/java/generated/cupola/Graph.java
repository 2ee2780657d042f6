// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Graph analytics on sparse matrices. Weights are f32 or f64, and the vertices in results i64.
 * Every function that takes a stream synchronises.
 *
 * <p>As an object: Vertices from 0 up, and weighted edges. It never changes.
 */
public final class Graph extends Handle {
    static {
        Library.bind(Graph.class, "graph");
    }

    static {
        Library.bind(Graph.class, "Graph");
    }

    Graph(long id) {
        super(id);
    }

    /** From a square matrix, whose values it copies. Every stored entry is an edge, even a 0. */
    public static native Graph create(
        Stream stream, Sparse.Matrix matrix, Graph.EdgeOptions options);

    /** From a square matrix, whose values it copies. Every stored entry is an edge, even a 0. */
    public static Graph create(Stream stream, Sparse.Matrix matrix) {
        return create(stream, matrix, (Graph.EdgeOptions) null);
    }

    /**
     * A copy whose row {@code i} has the edges that leave vertex {@code i}. An undirected edge
     * is in it both ways.
     */
    public native Sparse.Csr matrix(Stream stream);

    /** The number of vertices. */
    public native long vertexCount();

    /** Whether its edges have a direction. */
    public native Graph.Direction direction();

    /** The type of the weights. */
    public native DType dtype();

    /** The type of its matrix's offsets and indices. */
    public native DType indexDtype();

    /** Where it is. */
    public native Device device();

    /**
     * Ranks the vertices by a random walk, which leaves a vertex by each edge in proportion to
     * its weight. A negative weight is an error.
     */
    public static native Graph.Ranking pagerank(
        Stream stream, Graph graph, Graph.PagerankOptions options);

    /**
     * Ranks the vertices by a random walk, which leaves a vertex by each edge in proportion to
     * its weight. A negative weight is an error.
     */
    public static Graph.Ranking pagerank(Stream stream, Graph graph) {
        return pagerank(stream, graph, (Graph.PagerankOptions) null);
    }

    /**
     * Breadth-first search: the paths of the fewest edges, whatever those weigh. Distances are
     * i64.
     */
    public static native Graph.Paths bfs(Stream stream, Graph graph, long source);

    /** The paths whose weights add up to the least. A negative weight is an error. */
    public static native Graph.Paths shortestPaths(Stream stream, Graph graph, long source);

    /** The paths whose least weight is the greatest. A negative weight is an error. */
    public static native Graph.WidestPaths widestPaths(Stream stream, Graph graph, long source);

    /** The groups of vertices that edges join, whatever their direction: the weak components. */
    public static native Graph.Components connectedComponents(Stream stream, Graph graph);

    /**
     * The number of sets of three vertices that edges join to each other, whatever their
     * direction.
     */
    public static native long triangleCount(Stream stream, Graph graph);

    /**
     * The graph of these distinct vertices, of i32 or i64, and all edges among them. Its vertex
     * {@code i} is {@code vertices[i]}.
     */
    public static native Graph subgraphByVertices(Stream stream, Graph graph, Array vertices);

    /**
     * The graph of the edges that are {@code kept}, which has a bool for each entry of the
     * graph's {@code matrix}. An undirected edge is kept if either of its entries is.
     */
    public static native Graph.Subgraph subgraphByEdges(Stream stream, Graph graph, Array kept);

    /** What a matrix's entry in row {@code i} and column {@code j} is. */
    public enum Direction {
        /** An edge from {@code i} to {@code j}. */
        DIRECTED,
        /**
         * An edge between them. If its mirror image is stored too, that must have the same
         * weight.
         */
        UNDIRECTED,
    }

    /** What the edges weigh. */
    public enum Weights {
        /** The matrix's values, which must be finite. */
        STORED,
        /** 1, whatever is stored. */
        UNIT,
    }

    /** What {@code pagerank} found. */
    public static final class Ranking extends Handle {
        static {
            Library.bind(Ranking.class, "Ranking");
        }

        Ranking(long id) {
            super(id);
        }

        /** The share of its time that the walk spends at each vertex. They add up to 1. */
        public native Array ranks();

        /** How many it took. */
        public native long iterations();
    }

    /** What {@code connectedComponents} found. */
    public static final class Components extends Handle {
        static {
            Library.bind(Components.class, "Components");
        }

        Components(long id) {
            super(id);
        }

        /**
         * The component of each vertex. They are numbered from 0, in the order of their lowest
         * vertices.
         */
        public native Array labels();

        /** How many there are. */
        public native long count();
    }

    /** How a matrix is read as a graph. */
    public static final class EdgeOptions extends Options {
        /** The defaults. */
        public EdgeOptions() {
            super(2);
        }

        /**
         * Whether an entry is an edge from its row to its column, or both ways. By default
         * {@code DIRECTED}.
         */
        public EdgeOptions direction(Graph.Direction direction) {
            values[0] = direction;
            return this;
        }

        /** Whether an edge weighs its entry's value, or 1. By default {@code STORED}. */
        public EdgeOptions weights(Graph.Weights weights) {
            values[1] = weights;
            return this;
        }
    }

    /**
     * The settings of PageRank, with NetworkX's meanings. Each array has a weight for each
     * vertex, of the graph's type, and need not add up to 1.
     */
    public static final class PagerankOptions extends Options {
        /** The defaults. */
        public PagerankOptions() {
            super(6);
        }

        /**
         * The chance that the walk follows an edge, from 0 to 1: NetworkX's {@code alpha}. By
         * default {@code 0.85}.
         */
        public PagerankOptions damping(double damping) {
            values[0] = damping;
            return this;
        }

        /**
         * It ends once an iteration changes the ranks by at most this in all. Unlike
         * NetworkX's, it is not multiplied by the number of vertices. With 0, it runs every
         * iteration. By default {@code 1e-6}.
         */
        public PagerankOptions tolerance(double tolerance) {
            values[1] = tolerance;
            return this;
        }

        /** Reaching it is an error, unless the tolerance is 0. By default {@code 1000}. */
        public PagerankOptions maxIterations(long maxIterations) {
            values[2] = maxIterations;
            return this;
        }

        /** How likely a jump is to land on each vertex, in place of evenly. */
        public PagerankOptions personalization(Array personalization) {
            values[3] = personalization;
            return this;
        }

        /** Where the walk goes from a vertex with no edges, in place of where a jump does. */
        public PagerankOptions dangling(Array dangling) {
            values[4] = dangling;
            return this;
        }

        /** The first guess, in place of even ranks. */
        public PagerankOptions start(Array start) {
            values[5] = start;
            return this;
        }
    }

    /** The best paths from a source. */
    public static final class Paths implements AutoCloseable {
        /**
         * How far each vertex is. If it cannot be reached, that is -1 hops, or an infinite
         * length.
         */
        public final Array distances;

        /**
         * The vertex before each, or -1 for the source and where there is no path. Of the best
         * paths it is on one with the fewest hops, and then it is the lowest.
         */
        public final Array predecessors;

        Paths(Array distances, Array predecessors) {
            this.distances = distances;
            this.predecessors = predecessors;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(distances, predecessors);
        }
    }

    /** The widest paths from a source. */
    public static final class WidestPaths implements AutoCloseable {
        /**
         * The least weight along each vertex's path: infinite for the source, and 0 where there
         * is none.
         */
        public final Array widths;

        /** The vertex before each, or -1 for the source and where there is no path. */
        public final Array predecessors;

        WidestPaths(Array widths, Array predecessors) {
            this.widths = widths;
            this.predecessors = predecessors;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(widths, predecessors);
        }
    }

    /** Some of a graph's edges, with the vertices at their ends. */
    public static final class Subgraph implements AutoCloseable {
        /** It has the direction of the whole. */
        public final Graph graph;

        /** The number that each of its vertices has in the whole. They rise. */
        public final Array vertices;

        Subgraph(Graph graph, Array vertices) {
            this.graph = graph;
            this.vertices = vertices;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(graph, vertices);
        }
    }
}
