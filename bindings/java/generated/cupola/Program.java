// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** CUDA source, with its macros, headers and options. Each of those gives a new program. */
public final class Program extends Handle {
    static {
        Library.bind(Program.class, "Program");
    }

    Program(long id) {
        super(id);
    }

    /** A program in C++17. It may include the toolkit's headers, where those are installed. */
    public static native Program create(String source);

    /** With what errors and profilers call the source, in place of {@code kernel.cu}. */
    public native Program fileName(String name);

    /** With a macro that stands for one line of code. */
    public native Program define(String name, String code);

    /** With {@code text} for each {@code #include} that spells out {@code name}. */
    public native Program header(String name, String text);

    /** With a folder that {@code #include} looks in, before the toolkit's. */
    public native Program includeFolder(java.nio.file.Path folder);

    /** With one of NVRTC's options, such as {@code --use_fast_math}. */
    public native Program option(String option);

    /** With a kernel declared by its C++ name, which the compiler holds to {@code signature}. */
    public native Program kernel(String name, String signature);

    /** Compiles the program, or finds it in the kernel cache, and loads it. */
    public native KernelModule compile(Device device);
}
