// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Notes the operations that are given to its stream, and runs none of them.
 *
 * <p>Shapes and numbers are fixed now, and the contents of arrays are not. Arrays that are made
 * meanwhile are zero until the first replay. An operation that synchronises is refused.
 */
public final class Recording extends Handle {
    static {
        Library.bind(Recording.class, "Recording");
    }

    Recording(long id) {
        super(id);
    }

    /** The stream that records. */
    public native Stream stream();

    /** Ends the recording, and makes its graph. */
    public native RecordedGraph finish();
}
