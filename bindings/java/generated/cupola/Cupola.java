// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Devices, streams, arrays, expressions, and kernels of your own. */
public final class Cupola {
    static {
        Library.bind(Cupola.class, "core");
    }

    private Cupola() {}

    /** Joins arrays of one type along {@code axis}. Their other axes must agree. */
    public static native Array concatenate(Stream stream, Array[] parts, long axis);

    /** The number of visible GPUs. It is 0 with no NVIDIA driver. */
    public static native long gpuCount();

    /** The library's version, such as "0.1.0". */
    public static native String version();

    /**
     * Starts the driver and loads each of NVIDIA's libraries, just as calls would, and reports
     * on them.
     */
    public static native Diagnosis doctor();

    /**
     * Has Cupola look for a toolkit in {@code folder} too, unless it has chosen one already or
     * the variable CUPOLA_TOOLKIT is set. It may be a toolkit's root, or the target of {@code
     * pip install}.
     */
    public static native void suggestToolkit(java.nio.file.Path folder);
}
