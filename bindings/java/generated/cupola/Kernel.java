// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * A kernel of your own. Its signature lists its parameters, as in {@code f32, In<f32>,
 * InOut<f32>, Out<i64>, Struct<16>}: numbers, arrays that it reads, changes or only writes, and
 * structs of so many bytes. The compiler holds the code to it, and each launch the arguments.
 */
public final class Kernel extends Handle {
    static {
        Library.bind(Kernel.class, "Kernel");
    }

    Kernel(long id) {
        super(id);
    }

    /**
     * Compiles {@code source}, or finds it in the kernel cache, and loads the kernel with this
     * C++ name.
     */
    public static native Kernel compile(
        Device device, String source, String name, String signature);

    /** The module that it is part of, and that has its variables. */
    public native KernelModule module();

    /** The most threads in a block that its registers and {@code __launch_bounds__} allow. */
    public native long maxBlock();

    /** The most dynamic shared memory that a block can have on this GPU. */
    public native long maxSharedBytes();

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     *
     * <p>{@code block} may be null.
     */
    public native Occupancy occupancy(Long block, LaunchOptions options);

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     */
    public Occupancy occupancy(Long block) {
        return occupancy(block, (LaunchOptions) null);
    }

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     */
    public Occupancy occupancy() {
        return occupancy((Long) null, (LaunchOptions) null);
    }

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     */
    public Occupancy occupancy(LaunchOptions options) {
        return occupancy((Long) null, options);
    }

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     */
    public Occupancy occupancy(long block, LaunchOptions options) {
        return occupancy((Long) block, options);
    }

    /**
     * How many blocks of {@code block} threads run at once. Without one, it finds the best
     * size.
     */
    public Occupancy occupancy(long block) {
        return occupancy((Long) block, (LaunchOptions) null);
    }

    /**
     * Queues {@code grid} blocks of {@code block} threads. Each has one to three sizes. Arrays
     * must be contiguous. Nothing can check that the kernel stays within them, or leaves an
     * {@code In} alone.
     */
    public native void launch(
        Stream stream, long[] grid, long[] block, Object[] arguments, LaunchOptions options);

    /**
     * Queues {@code grid} blocks of {@code block} threads. Each has one to three sizes. Arrays
     * must be contiguous. Nothing can check that the kernel stays within them, or leaves an
     * {@code In} alone.
     */
    public void launch(Stream stream, long[] grid, long[] block, Object... arguments) {
        launch(stream, grid, block, arguments, (LaunchOptions) null);
    }
}
