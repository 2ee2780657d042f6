// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Matrix products, and the routines of BLAS. Transposes are views, and a factor such as {@code
 * alpha} is a number or a 0-d array. Where {@code beta} is 0, what the output held does not
 * matter.
 */
public final class Blas {
    static {
        Library.bind(Blas.class, "blas");
    }

    private Blas() {}

    /**
     * {@code y = alpha a x + beta y}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void gemv(
        Stream stream, Object alpha, Array a, Array x, Object beta, Array y,
        Blas.ConjOptions options);

    /** {@code y = alpha a x + beta y}. */
    public static void gemv(Stream stream, Object alpha, Array a, Array x, Object beta, Array y) {
        gemv(stream, alpha, a, x, beta, y, (Blas.ConjOptions) null);
    }

    /**
     * Adds {@code alpha} times the outer product of {@code x} and {@code y} to {@code a}.
     *
     * <p>{@code alpha} is a value: see {@link Values}.
     */
    public static native void ger(
        Stream stream, Object alpha, Array x, Array y, Array a, Blas.FactorOptions options);

    /** Adds {@code alpha} times the outer product of {@code x} and {@code y} to {@code a}. */
    public static void ger(Stream stream, Object alpha, Array x, Array y, Array a) {
        ger(stream, alpha, x, y, a, (Blas.FactorOptions) null);
    }

    /**
     * {@code c = alpha a transpose(a) + beta c}, in one triangle of {@code c}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void syrk(
        Stream stream, Triangle triangle, Object alpha, Array a, Object beta, Array c);

    /**
     * {@code c = alpha a adjoint(a) + beta c}, in one triangle of {@code c}, with real factors.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void herk(
        Stream stream, Triangle triangle, Object alpha, Array a, Object beta, Array c,
        Blas.ConjOptions options);

    /** {@code c = alpha a adjoint(a) + beta c}, in one triangle of {@code c}, with real factors. */
    public static void herk(
        Stream stream, Triangle triangle, Object alpha, Array a, Object beta, Array c) {
        herk(stream, triangle, alpha, a, beta, c, (Blas.ConjOptions) null);
    }

    /**
     * {@code c = alpha (a transpose(b) + b transpose(a)) + beta c}, in one triangle of {@code
     * c}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void syr2k(
        Stream stream, Triangle triangle, Object alpha, Array a, Array b, Object beta, Array c);

    /**
     * {@code gemv} for the symmetric matrix that has this triangle of {@code a}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void symv(
        Stream stream, Triangle triangle, Object alpha, Array a, Array x, Object beta, Array y);

    /**
     * {@code gemv} for the Hermitian matrix that has this triangle of {@code a}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void hemv(
        Stream stream, Triangle triangle, Object alpha, Array a, Array x, Object beta, Array y);

    /**
     * {@code c = alpha a b + beta c}, or with {@code b a}, for the symmetric matrix that has
     * this triangle of {@code a}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void symm(
        Stream stream, Blas.Side side, Triangle triangle, Object alpha, Array a, Array b,
        Object beta, Array c);

    /**
     * {@code symm} for a Hermitian matrix.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void hemm(
        Stream stream, Blas.Side side, Triangle triangle, Object alpha, Array a, Array b,
        Object beta, Array c);

    /** Multiplies {@code x} by this triangle of {@code a}. */
    public static native void trmv(
        Stream stream, Triangle triangle, Diagonal diagonal, Array a, Array x,
        Blas.ConjOptions options);

    /** Multiplies {@code x} by this triangle of {@code a}. */
    public static void trmv(Stream stream, Triangle triangle, Diagonal diagonal, Array a, Array x) {
        trmv(stream, triangle, diagonal, a, x, (Blas.ConjOptions) null);
    }

    /**
     * Multiplies {@code x} by the inverse of this triangle of {@code a}. A zero on the diagonal
     * is no error.
     */
    public static native void trsv(
        Stream stream, Triangle triangle, Diagonal diagonal, Array a, Array x,
        Blas.ConjOptions options);

    /**
     * Multiplies {@code x} by the inverse of this triangle of {@code a}. A zero on the diagonal
     * is no error.
     */
    public static void trsv(Stream stream, Triangle triangle, Diagonal diagonal, Array a, Array x) {
        trsv(stream, triangle, diagonal, a, x, (Blas.ConjOptions) null);
    }

    /**
     * Multiplies {@code b} by {@code alpha}, and on one side by this triangle of {@code a}.
     *
     * <p>{@code alpha} is a value: see {@link Values}.
     */
    public static native void trmm(
        Stream stream, Blas.Side side, Triangle triangle, Diagonal diagonal, Object alpha,
        Array a, Array b, Blas.ConjOptions options);

    /** Multiplies {@code b} by {@code alpha}, and on one side by this triangle of {@code a}. */
    public static void trmm(
        Stream stream, Blas.Side side, Triangle triangle, Diagonal diagonal, Object alpha,
        Array a, Array b) {
        trmm(stream, side, triangle, diagonal, alpha, a, b, (Blas.ConjOptions) null);
    }

    /**
     * {@code trmm} with the inverse of the triangle. A zero on the diagonal is no error.
     *
     * <p>{@code alpha} is a value: see {@link Values}.
     */
    public static native void trsm(
        Stream stream, Blas.Side side, Triangle triangle, Diagonal diagonal, Object alpha,
        Array a, Array b, Blas.ConjOptions options);

    /** {@code trmm} with the inverse of the triangle. A zero on the diagonal is no error. */
    public static void trsm(
        Stream stream, Blas.Side side, Triangle triangle, Diagonal diagonal, Object alpha,
        Array a, Array b) {
        trsm(stream, side, triangle, diagonal, alpha, a, b, (Blas.ConjOptions) null);
    }

    /**
     * The matrix product, with the meanings of NumPy's {@code matmul}. Axes before the last two
     * are batches, and broadcast. f32 is computed in f32, never TF32.
     */
    public static native Array matmul(Stream stream, Array a, Array b);

    /** {@code matmul} into {@code out}. */
    public static native void matmulInto(Stream stream, Array a, Array b, Array out);

    /**
     * {@code c = alpha a b + beta c}, with the shapes of {@code matmul}.
     *
     * <p>{@code alpha} is a value: see {@link Values}. {@code beta} is a value: see {@link
     * Values}.
     */
    public static native void gemm(
        Stream stream, Object alpha, Array a, Array b, Object beta, Array c,
        Blas.FactorOptions options);

    /** {@code c = alpha a b + beta c}, with the shapes of {@code matmul}. */
    public static void gemm(Stream stream, Object alpha, Array a, Array b, Object beta, Array c) {
        gemm(stream, alpha, a, b, beta, c, (Blas.FactorOptions) null);
    }

    /** The sum of {@code x[i] y[i]}, as a 0-d array. */
    public static native Array dot(Stream stream, Array x, Array y, Blas.ConjOptions options);

    /** The sum of {@code x[i] y[i]}, as a 0-d array. */
    public static Array dot(Stream stream, Array x, Array y) {
        return dot(stream, x, y, (Blas.ConjOptions) null);
    }

    /** {@code dot} into {@code out}. */
    public static native void dotInto(
        Stream stream, Array x, Array y, Array out, Blas.ConjOptions options);

    /** {@code dot} into {@code out}. */
    public static void dotInto(Stream stream, Array x, Array y, Array out) {
        dotInto(stream, x, y, out, (Blas.ConjOptions) null);
    }

    /** The inner product of complex vectors: {@code dot} with {@code x} conjugated. */
    public static native Array dotc(Stream stream, Array x, Array y);

    /** {@code dotc} into {@code out}. */
    public static native void dotcInto(Stream stream, Array x, Array y, Array out);

    /** The Euclidean norm, as a 0-d array. No square on the way to it overflows or underflows. */
    public static native Array nrm2(Stream stream, Array x);

    /** {@code nrm2} into {@code out}. */
    public static native void nrm2Into(Stream stream, Array x, Array out);

    /** The sum of the absolute values of all real and imaginary parts, as a 0-d array. */
    public static native Array asum(Stream stream, Array x);

    /** {@code asum} into {@code out}. */
    public static native void asumInto(Stream stream, Array x, Array out);

    /**
     * The position, from 0, of the first element with the greatest {@code asum}, as a 0-d
     * array.
     */
    public static native Array iamax(Stream stream, Array x);

    /** {@code iamax} into {@code out}. */
    public static native void iamaxInto(Stream stream, Array x, Array out);

    /**
     * {@code y = alpha x + y}, for two arrays of any one shape.
     *
     * <p>{@code alpha} is a value: see {@link Values}.
     */
    public static native void axpy(
        Stream stream, Object alpha, Array x, Array y, Blas.ConjOptions options);

    /** {@code y = alpha x + y}, for two arrays of any one shape. */
    public static void axpy(Stream stream, Object alpha, Array x, Array y) {
        axpy(stream, alpha, x, y, (Blas.ConjOptions) null);
    }

    /**
     * {@code x = alpha x}, for an array of any shape.
     *
     * <p>{@code alpha} is a value: see {@link Values}.
     */
    public static native void scal(Stream stream, Object alpha, Array x);

    /**
     * Rotates each pair of elements: {@code x = c x + s y} and {@code y = c y - conj(s) x},
     * with a real {@code c}.
     *
     * <p>{@code c} is a value: see {@link Values}. {@code s} is a value: see {@link Values}.
     */
    public static native void rot(Stream stream, Object c, Object s, Array x, Array y);

    /** Where the square matrix stands in a product. */
    public enum Side {
        LEFT,
        RIGHT,
    }

    /** A function that is applied to each element last. */
    public enum Activation {
        RELU,
        GELU,
        GELU_TANH,
        SILU,
        SIGMOID,
        TANH,
    }

    /**
     * {@code activation(a b + bias)}, which can be tuned. The bias has the length of the
     * result's last axis.
     */
    public static final class MatmulPlan extends Handle {
        static {
            Library.bind(MatmulPlan.class, "MatmulPlan");
        }

        MatmulPlan(long id) {
            super(id);
        }

        /** A plan for factors of {@code dtype}. */
        public static native Blas.MatmulPlan create(DType dtype, Blas.MatmulOptions options);

        /** A plan for factors of {@code dtype}. */
        public static Blas.MatmulPlan create(DType dtype) {
            return create(dtype, (Blas.MatmulOptions) null);
        }

        /**
         * Computes the result.
         *
         * <p>{@code bias} may be null.
         */
        public native Array run(Stream stream, Array a, Array b, Array bias);

        /** Computes the result. */
        public Array run(Stream stream, Array a, Array b) {
            return run(stream, a, b, (Array) null);
        }

        /**
         * {@code run} into {@code out}.
         *
         * <p>{@code bias} may be null.
         */
        public native void runInto(Stream stream, Array a, Array b, Array out, Array bias);

        /** {@code run} into {@code out}. */
        public void runInto(Stream stream, Array a, Array b, Array out) {
            runInto(stream, a, b, out, (Array) null);
        }

        /**
         * Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest for
         * inputs of the same shapes and layout. Synchronises.
         *
         * <p>{@code bias} may be null.
         */
        public native void tune(Stream stream, Array a, Array b, Array bias);

        /**
         * Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest for
         * inputs of the same shapes and layout. Synchronises.
         */
        public void tune(Stream stream, Array a, Array b) {
            tune(stream, a, b, (Array) null);
        }
    }

    /** Whether the first array counts as its complex conjugate. */
    public static final class ConjOptions extends Options {
        /** The defaults. */
        public ConjOptions() {
            super(1);
        }

        /** Conjugates it, at no cost. */
        public ConjOptions conj(boolean conj) {
            values[0] = conj;
            return this;
        }
    }

    /** Which of the two factors count as their complex conjugates. */
    public static final class FactorOptions extends Options {
        /** The defaults. */
        public FactorOptions() {
            super(2);
        }

        /** Conjugates the first, at no cost. */
        public FactorOptions conjA(boolean conjA) {
            values[0] = conjA;
            return this;
        }

        /** Conjugates the second. */
        public FactorOptions conjB(boolean conjB) {
            values[1] = conjB;
            return this;
        }
    }

    /** What a plan computes. */
    public static final class MatmulOptions extends Options {
        /** The defaults. */
        public MatmulOptions() {
            super(3);
        }

        /**
         * The type of the result and the bias: the factors' own, f32 for f16 and bf16, and
         * always i32 for i8.
         */
        public MatmulOptions outDtype(DType outDtype) {
            values[0] = outDtype;
            return this;
        }

        /** What is applied to each element, after the bias. */
        public MatmulOptions activation(Blas.Activation activation) {
            values[1] = activation;
            return this;
        }

        /** Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores. */
        public MatmulOptions allowTf32(boolean allowTf32) {
            values[2] = allowTf32;
            return this;
        }
    }
}
