// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** A size of block, and how many of them the GPU runs at once. */
public final class Occupancy {
    /** The threads in a block. */
    public final long block;

    /** On the whole GPU. */
    public final long residentBlocks;

    Occupancy(long block, long residentBlocks) {
        this.block = block;
        this.residentBlocks = residentBlocks;
    }
}
