// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Dense factorisations and solvers, with the meanings of {@code numpy.linalg}. Axes before the
 * last two are batches. Elements are f32, f64 or complex.
 */
public final class Solver {
    static {
        Library.bind(Solver.class, "solver");
    }

    private Solver() {}

    /** A matrix that is not finite is an error. Synchronises. */
    public static native Solver.Qr qr(Stream stream, Array a, Solver.FactorsOptions options);

    /** A matrix that is not finite is an error. Synchronises. */
    public static Solver.Qr qr(Stream stream, Array a) {
        return qr(stream, a, (Solver.FactorsOptions) null);
    }

    /**
     * The singular value decomposition, which unlike NumPy's is thin by default. A matrix that
     * is not finite is an error. Synchronises.
     */
    public static native Solver.Svd svd(Stream stream, Array a, Solver.FactorsOptions options);

    /**
     * The singular value decomposition, which unlike NumPy's is thin by default. A matrix that
     * is not finite is an error. Synchronises.
     */
    public static Solver.Svd svd(Stream stream, Array a) {
        return svd(stream, a, (Solver.FactorsOptions) null);
    }

    /** The singular values alone, from the largest. Synchronises. */
    public static native Array svdvals(Stream stream, Array a);

    /** Fits {@code a x} to {@code b}. Synchronises. */
    public static native Solver.Lstsq lstsq(
        Stream stream, Array a, Array b, Solver.RankOptions options);

    /** Fits {@code a x} to {@code b}. Synchronises. */
    public static Solver.Lstsq lstsq(Stream stream, Array a, Array b) {
        return lstsq(stream, a, b, (Solver.RankOptions) null);
    }

    /** The Moore-Penrose inverse. Synchronises. */
    public static native Array pinv(Stream stream, Array a, Solver.RankOptions options);

    /** The Moore-Penrose inverse. Synchronises. */
    public static Array pinv(Stream stream, Array a) {
        return pinv(stream, a, (Solver.RankOptions) null);
    }

    /** The number of singular values that do not count as 0. Synchronises. */
    public static native Array matrixRank(Stream stream, Array a, Solver.RankOptions options);

    /** The number of singular values that do not count as 0. Synchronises. */
    public static Array matrixRank(Stream stream, Array a) {
        return matrixRank(stream, a, (Solver.RankOptions) null);
    }

    /** For a Hermitian matrix, of which it reads only the lower triangle. Synchronises. */
    public static native Solver.Eigen eigh(Stream stream, Array a);

    /** The values of {@code eigh} alone. Synchronises. */
    public static native Array eigvalsh(Stream stream, Array a);

    /**
     * Solves {@code a v = w b v} for a positive definite {@code b}. Reads only the lower
     * triangles. Synchronises.
     */
    public static native Solver.Eigen eighGeneralized(Stream stream, Array a, Array b);

    /** For any square matrix. On a GPU it needs CUDA 12.6 Update 2. Synchronises. */
    public static native Solver.Eigen eig(Stream stream, Array a);

    /** The values of {@code eig} alone. Synchronises. */
    public static native Array eigvals(Stream stream, Array a);

    /**
     * The {@code x} for which {@code a x = b}. A matrix that is singular or not finite is an
     * error. Synchronises.
     */
    public static native Array solve(Stream stream, Array a, Array b);

    /** {@code solve} with no wait and no check. Up to 32 by 32 it can be recorded. */
    public static native Solver.WithStatus solveWithStatus(Stream stream, Array a, Array b);

    /** The inverse. A matrix that is singular or not finite is an error. Synchronises. */
    public static native Array inv(Stream stream, Array a);

    /** {@code inv} with no wait and no check. Up to 32 by 32 it can be recorded. */
    public static native Solver.WithStatus invWithStatus(Stream stream, Array a);

    /** The determinant. */
    public static native Array det(Stream stream, Array a);

    /** {@code det} in a form that does not overflow. */
    public static native Solver.Slogdet slogdet(Stream stream, Array a);

    /** Factors with partial pivoting. A pivot that is 0 or not finite is an error. Synchronises. */
    public static native Solver.Lu lu(Stream stream, Array a);

    /** {@code lu} with no wait and no check. Up to 32 by 32 it can be recorded. */
    public static native Solver.LuWithStatus luWithStatus(Stream stream, Array a);

    /**
     * Reads only the lower triangle. A matrix that is not positive definite is an error.
     * Synchronises.
     */
    public static native Solver.Cholesky cholesky(Stream stream, Array a);

    /** {@code cholesky} with no wait and no check. Up to 32 by 32 it can be recorded. */
    public static native Solver.CholeskyWithStatus choleskyWithStatus(Stream stream, Array a);

    /**
     * How much of a factor with orthonormal columns is wanted: {@code min(m, n)} of them, or
     * all.
     */
    public enum Factors {
        THIN,
        FULL,
    }

    /** The factors of {@code a = q r}. */
    public static final class Qr extends Handle {
        static {
            Library.bind(Qr.class, "Qr");
        }

        Qr(long id) {
            super(id);
        }

        /** The factor with orthonormal columns. */
        public native Array q();

        /** The upper triangular factor. */
        public native Array r();

        /**
         * The {@code x} that minimises the norm of {@code a x - b}, for a matrix whose columns
         * are independent.
         */
        public native Array solve(Stream stream, Array b);
    }

    /** The factors of {@code a = u diag(s) vh}. */
    public static final class Svd extends Handle {
        static {
            Library.bind(Svd.class, "Svd");
        }

        Svd(long id) {
            super(id);
        }

        /** The left singular vectors, as columns. */
        public native Array u();

        /** The singular values, from the largest. */
        public native Array s();

        /** The conjugates of the right singular vectors, as rows. */
        public native Array vh();

        /** The {@code x} of {@code lstsq}. */
        public native Array solve(Stream stream, Array b, Solver.RankOptions options);

        /** The {@code x} of {@code lstsq}. */
        public Array solve(Stream stream, Array b) {
            return solve(stream, b, (Solver.RankOptions) null);
        }
    }

    /** What became of each matrix of a batch. It stays on the device until it is looked at. */
    public static final class Status extends Handle {
        static {
            Library.bind(Status.class, "Status");
        }

        Status(long id) {
            super(id);
        }

        /** For each matrix 0, or else the first pivot that failed, counted from 1. */
        public native Array info();

        /** An error that names the first matrix that failed, and its pivot. Synchronises. */
        public native void check(Stream stream);
    }

    /** The factors of {@code a[order] = l u}. */
    public static final class Lu extends Handle {
        static {
            Library.bind(Lu.class, "Lu");
        }

        Lu(long id) {
            super(id);
        }

        /** For each row of {@code l u}, the row of the matrix that it is. */
        public native Array order();

        /** The lower factor, with ones on its diagonal. */
        public native Array l(Stream stream);

        /** The upper factor. */
        public native Array u(Stream stream);

        /** The {@code x} for which {@code a x = b}. */
        public native Array solve(Stream stream, Array b);

        /** The determinant. */
        public native Array det(Stream stream);

        /** {@code det} in a form that does not overflow. */
        public native Solver.Slogdet slogdet(Stream stream);
    }

    /** The factor of {@code a = l adjoint(l)}. */
    public static final class Cholesky extends Handle {
        static {
            Library.bind(Cholesky.class, "Cholesky");
        }

        Cholesky(long id) {
            super(id);
        }

        /** The lower triangular factor. */
        public native Array l();

        /** The {@code x} for which {@code a x = b}. */
        public native Array solve(Stream stream, Array b);
    }

    /** The size of the factors. */
    public static final class FactorsOptions extends Options {
        /** The defaults. */
        public FactorsOptions() {
            super(1);
        }

        /** How many orthonormal columns they have. By default {@code THIN}. */
        public FactorsOptions factors(Solver.Factors factors) {
            values[0] = factors;
            return this;
        }
    }

    /** What counts as a singular value of 0. */
    public static final class RankOptions extends Options {
        /** The defaults. */
        public RankOptions() {
            super(1);
        }

        /** As a share of the largest. By default a few epsilons, by the matrix's size. */
        public RankOptions rtol(double rtol) {
            values[0] = rtol;
            return this;
        }
    }

    /** A least-squares fit. */
    public static final class Lstsq implements AutoCloseable {
        /** The shortest {@code x} that minimises the norm of {@code a x - b}. */
        public final Array x;

        /** The squared norm of what is left of each right-hand side. */
        public final Array residuals;

        /** The singular values that counted. */
        public final Array rank;

        /** All of them, from the largest. */
        public final Array singularValues;

        Lstsq(Array x, Array residuals, Array rank, Array singularValues) {
            this.x = x;
            this.residuals = residuals;
            this.rank = rank;
            this.singularValues = singularValues;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(x, residuals, rank, singularValues);
        }
    }

    /** Eigenvalues, and their vectors. */
    public static final class Eigen implements AutoCloseable {
        /** Rising and real for a Hermitian matrix, and otherwise complex. */
        public final Array eigenvalues;

        /** One column for each. */
        public final Array eigenvectors;

        Eigen(Array eigenvalues, Array eigenvectors) {
            this.eigenvalues = eigenvalues;
            this.eigenvectors = eigenvectors;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(eigenvalues, eigenvectors);
        }
    }

    /** A result that has not been checked. */
    public static final class WithStatus implements AutoCloseable {
        /** It means nothing for a matrix that failed. */
        public final Array x;

        /** Which did. */
        public final Solver.Status status;

        WithStatus(Array x, Solver.Status status) {
            this.x = x;
            this.status = status;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(x, status);
        }
    }

    /** LU factors that have not been checked. */
    public static final class LuWithStatus implements AutoCloseable {
        /** They mean nothing for a matrix that failed. */
        public final Solver.Lu factors;

        /** Which did. */
        public final Solver.Status status;

        LuWithStatus(Solver.Lu factors, Solver.Status status) {
            this.factors = factors;
            this.status = status;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(factors, status);
        }
    }

    /** A Cholesky factor that has not been checked. */
    public static final class CholeskyWithStatus implements AutoCloseable {
        /** It means nothing for a matrix that failed. */
        public final Solver.Cholesky factors;

        /** Which did. */
        public final Solver.Status status;

        CholeskyWithStatus(Solver.Cholesky factors, Solver.Status status) {
            this.factors = factors;
            this.status = status;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(factors, status);
        }
    }

    /** A determinant as {@code sign exp(logabsdet)}. */
    public static final class Slogdet implements AutoCloseable {
        /** Of length 1, or 0 for a singular matrix. */
        public final Array sign;

        /** The logarithm of the absolute value. */
        public final Array logabsdet;

        Slogdet(Array sign, Array logabsdet) {
            this.sign = sign;
            this.logabsdet = logabsdet;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(sign, logabsdet);
        }
    }
}
