// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Kernels that were loaded together, and the variables that they share. */
public final class KernelModule extends Handle {
    static {
        Library.bind(KernelModule.class, "KernelModule");
    }

    KernelModule(long id) {
        super(id);
    }

    /** Has the driver compile PTX. */
    public static native KernelModule fromPtx(Device device, String ptx);

    /** Loads a cubin, a fatbin or PTX, which must be as NVIDIA's tools made it. */
    public static native KernelModule fromImage(Device device, Memory image);

    /**
     * The kernel called {@code name}. A program's has the signature that it was declared with.
     * Of an image's, only the number and sizes of the parameters are checked.
     */
    public native Kernel kernel(String name, String signature);

    /**
     * Overwrites the {@code __device__} or {@code __constant__} variable {@code name} with the
     * elements of {@code source}.
     */
    public native void writeGlobal(Stream stream, String name, Array source);

    /**
     * A copy of the {@code __device__} or {@code __constant__} variable {@code name}, as a row
     * of {@code dtype}.
     */
    public native Array readGlobal(Stream stream, String name, DType dtype);
}
