// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Operations that are replayed at the cost of one launch. It keeps the arrays that it uses
 * alive.
 */
public final class RecordedGraph extends Handle {
    static {
        Library.bind(RecordedGraph.class, "RecordedGraph");
    }

    RecordedGraph(long id) {
        super(id);
    }

    /** Queues the recorded operations, on any stream of the graph's device. */
    public native void replay(Stream stream);
}
