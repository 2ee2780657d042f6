// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Random numbers. A seed gives the same ones on every device, and in every language. */
public final class Rand {
    static {
        Library.bind(Rand.class, "rand");
    }

    private Rand() {}

    /** One of cuRAND's pseudorandom engines. */
    public enum Engine {
        XORWOW,
        MRG32K3A,
        MTGP32,
        MT19937,
        PHILOX,
    }

    /**
     * A generator of cuRAND's, for matching other programs that use it. The host needs cuRAND
     * too.
     */
    public static final class Curand extends Handle {
        static {
            Library.bind(Curand.class, "Curand");
        }

        Curand(long id) {
            super(id);
        }

        /** A generator on the stream's device, in cuRAND's default ordering. */
        public static native Rand.Curand create(Stream stream, Rand.Engine engine, long seed);

        /** The engine's words, as u32. */
        public native Array words(Stream stream, long... shape);

        /** {@code words} into {@code out}. */
        public native void wordsInto(Stream stream, Array out);

        /** Uniform numbers from {@code low} to before {@code high}, scaled from cuRAND's. */
        public native Array uniform(
            Stream stream, double low, double high, long[] shape, Rand.FloatOptions options);

        /** Uniform numbers from {@code low} to before {@code high}, scaled from cuRAND's. */
        public Array uniform(Stream stream, double low, double high, long... shape) {
            return uniform(stream, low, high, shape, (Rand.FloatOptions) null);
        }

        /** {@code uniform} into {@code out}. */
        public native void uniformInto(
            Stream stream, double low, double high, Array out, Rand.FloatOptions options);

        /** {@code uniform} into {@code out}. */
        public void uniformInto(Stream stream, double low, double high, Array out) {
            uniformInto(stream, low, high, out, (Rand.FloatOptions) null);
        }

        /** Normal numbers with this mean and standard deviation. */
        public native Array normal(
            Stream stream, double mean, double deviation, long[] shape,
            Rand.FloatOptions options);

        /** Normal numbers with this mean and standard deviation. */
        public Array normal(Stream stream, double mean, double deviation, long... shape) {
            return normal(stream, mean, deviation, shape, (Rand.FloatOptions) null);
        }

        /** {@code normal} into {@code out}. */
        public native void normalInto(
            Stream stream, double mean, double deviation, Array out, Rand.FloatOptions options);

        /** {@code normal} into {@code out}. */
        public void normalInto(Stream stream, double mean, double deviation, Array out) {
            normalInto(stream, mean, deviation, out, (Rand.FloatOptions) null);
        }

        /** Numbers whose logarithms are normal. */
        public native Array logNormal(
            Stream stream, double mean, double deviation, long[] shape,
            Rand.FloatOptions options);

        /** Numbers whose logarithms are normal. */
        public Array logNormal(Stream stream, double mean, double deviation, long... shape) {
            return logNormal(stream, mean, deviation, shape, (Rand.FloatOptions) null);
        }

        /** {@code logNormal} into {@code out}. */
        public native void logNormalInto(
            Stream stream, double mean, double deviation, Array out, Rand.FloatOptions options);

        /** {@code logNormal} into {@code out}. */
        public void logNormalInto(Stream stream, double mean, double deviation, Array out) {
            logNormalInto(stream, mean, deviation, out, (Rand.FloatOptions) null);
        }
    }

    /**
     * Sobol's points, which fill a cube more evenly than random ones. A draw has the shape
     * {@code [points, dimensions]}. The host needs cuRAND too.
     */
    public static final class Sobol extends Handle {
        static {
            Library.bind(Sobol.class, "Sobol");
        }

        Sobol(long id) {
            super(id);
        }

        /** The plain sequence, in 1 to 20,000 dimensions. */
        public static native Rand.Sobol create(Stream stream, long dimensions);

        /** The scrambled sequence, which has 2^32 points and no seed. */
        public static native Rand.Sobol scrambled(Stream stream, long dimensions);

        /** Moves to the point with this index. */
        public native void seek(Stream stream, long point);

        /** The next points, with every coordinate from {@code low} to before {@code high}. */
        public native Array uniform(
            Stream stream, double low, double high, long[] shape, Rand.FloatOptions options);

        /** The next points, with every coordinate from {@code low} to before {@code high}. */
        public Array uniform(Stream stream, double low, double high, long... shape) {
            return uniform(stream, low, high, shape, (Rand.FloatOptions) null);
        }

        /** {@code uniform} into {@code out}. */
        public native void uniformInto(
            Stream stream, double low, double high, Array out, Rand.FloatOptions options);

        /** {@code uniform} into {@code out}. */
        public void uniformInto(Stream stream, double low, double high, Array out) {
            uniformInto(stream, low, high, out, (Rand.FloatOptions) null);
        }

        /**
         * The next points, with each coordinate turned into its quantile of a normal
         * distribution.
         */
        public native Array normal(
            Stream stream, double mean, double deviation, long[] shape,
            Rand.FloatOptions options);

        /**
         * The next points, with each coordinate turned into its quantile of a normal
         * distribution.
         */
        public Array normal(Stream stream, double mean, double deviation, long... shape) {
            return normal(stream, mean, deviation, shape, (Rand.FloatOptions) null);
        }

        /** {@code normal} into {@code out}. */
        public native void normalInto(
            Stream stream, double mean, double deviation, Array out, Rand.FloatOptions options);

        /** {@code normal} into {@code out}. */
        public void normalInto(Stream stream, double mean, double deviation, Array out) {
            normalInto(stream, mean, deviation, out, (Rand.FloatOptions) null);
        }
    }

    /**
     * Random numbers from Philox4x32-10. An element's value depends only on the seed, the
     * substream and its position in the sequence. In a recorded graph, each replay draws new
     * ones.
     */
    public static final class Generator extends Handle {
        static {
            Library.bind(Generator.class, "Generator");
        }

        Generator(long id) {
            super(id);
        }

        /** A generator on the stream's device. */
        public static native Rand.Generator create(
            Stream stream, long seed, Rand.GeneratorOptions options);

        /** A generator on the stream's device. */
        public static Rand.Generator create(Stream stream, long seed) {
            return create(stream, seed, (Rand.GeneratorOptions) null);
        }

        /**
         * A generator on the stream's device that goes on from a {@code state}, wherever that
         * was saved.
         */
        public static native Rand.Generator fromState(Stream stream, String state);

        /** All that its future numbers depend on, as one line of text. Synchronises. */
        public native String state(Stream stream);

        /** Moves on as drawing {@code count} elements would, in constant time. */
        public native void skip(Stream stream, long count);

        /** Moves to {@code position}, ahead or back. */
        public native void seek(Stream stream, long position);

        /** A generator on the stream's device whose numbers are independent of this one's. */
        public native Rand.Generator spawn(Stream stream);

        /** Uniform numbers from {@code low} to before {@code high}. */
        public native Array uniform(
            Stream stream, double low, double high, long[] shape, Rand.FloatOptions options);

        /** Uniform numbers from {@code low} to before {@code high}. */
        public Array uniform(Stream stream, double low, double high, long... shape) {
            return uniform(stream, low, high, shape, (Rand.FloatOptions) null);
        }

        /** {@code uniform} into {@code out}. */
        public native void uniformInto(
            Stream stream, double low, double high, Array out, Rand.FloatOptions options);

        /** {@code uniform} into {@code out}. */
        public void uniformInto(Stream stream, double low, double high, Array out) {
            uniformInto(stream, low, high, out, (Rand.FloatOptions) null);
        }

        /** Normal numbers with this mean and standard deviation. */
        public native Array normal(
            Stream stream, double mean, double deviation, long[] shape,
            Rand.FloatOptions options);

        /** Normal numbers with this mean and standard deviation. */
        public Array normal(Stream stream, double mean, double deviation, long... shape) {
            return normal(stream, mean, deviation, shape, (Rand.FloatOptions) null);
        }

        /** {@code normal} into {@code out}. */
        public native void normalInto(
            Stream stream, double mean, double deviation, Array out, Rand.FloatOptions options);

        /** {@code normal} into {@code out}. */
        public void normalInto(Stream stream, double mean, double deviation, Array out) {
            normalInto(stream, mean, deviation, out, (Rand.FloatOptions) null);
        }

        /** Numbers whose logarithms are normal. */
        public native Array logNormal(
            Stream stream, double mean, double deviation, long[] shape,
            Rand.FloatOptions options);

        /** Numbers whose logarithms are normal. */
        public Array logNormal(Stream stream, double mean, double deviation, long... shape) {
            return logNormal(stream, mean, deviation, shape, (Rand.FloatOptions) null);
        }

        /** {@code logNormal} into {@code out}. */
        public native void logNormalInto(
            Stream stream, double mean, double deviation, Array out, Rand.FloatOptions options);

        /** {@code logNormal} into {@code out}. */
        public void logNormalInto(Stream stream, double mean, double deviation, Array out) {
            logNormalInto(stream, mean, deviation, out, (Rand.FloatOptions) null);
        }

        /** Exponential numbers, whose mean is {@code scale}. */
        public native Array exponential(
            Stream stream, double scale, long[] shape, Rand.FloatOptions options);

        /** Exponential numbers, whose mean is {@code scale}. */
        public Array exponential(Stream stream, double scale, long... shape) {
            return exponential(stream, scale, shape, (Rand.FloatOptions) null);
        }

        /** {@code exponential} into {@code out}. */
        public native void exponentialInto(
            Stream stream, double scale, Array out, Rand.FloatOptions options);

        /** {@code exponential} into {@code out}. */
        public void exponentialInto(Stream stream, double scale, Array out) {
            exponentialInto(stream, scale, out, (Rand.FloatOptions) null);
        }

        /**
         * Gamma numbers with the shape parameter {@code alpha}. Their mean is {@code alpha *
         * scale}.
         */
        public native Array gamma(
            Stream stream, double alpha, double scale, long[] shape, Rand.FloatOptions options);

        /**
         * Gamma numbers with the shape parameter {@code alpha}. Their mean is {@code alpha *
         * scale}.
         */
        public Array gamma(Stream stream, double alpha, double scale, long... shape) {
            return gamma(stream, alpha, scale, shape, (Rand.FloatOptions) null);
        }

        /** {@code gamma} into {@code out}. */
        public native void gammaInto(
            Stream stream, double alpha, double scale, Array out, Rand.FloatOptions options);

        /** {@code gamma} into {@code out}. */
        public void gammaInto(Stream stream, double alpha, double scale, Array out) {
            gammaInto(stream, alpha, scale, out, (Rand.FloatOptions) null);
        }

        /** Poisson counts of i64 with this mean. */
        public native Array poisson(Stream stream, double mean, long... shape);

        /** {@code poisson} into {@code out}. */
        public native void poissonInto(Stream stream, double mean, Array out);

        /** Bools that are true with this probability. */
        public native Array bernoulli(Stream stream, double probability, long... shape);

        /** {@code bernoulli} into {@code out}. */
        public native void bernoulliInto(Stream stream, double probability, Array out);

        /**
         * Integers from {@code low} to before {@code high}, each exactly as likely as any
         * other.
         *
         * <p>{@code low} is a value: see {@link Values}. {@code high} is a value: see {@link
         * Values}.
         */
        public native Array integers(
            Stream stream, Object low, Object high, long[] shape, Rand.IntegerOptions options);

        /**
         * Integers from {@code low} to before {@code high}, each exactly as likely as any
         * other.
         */
        public Array integers(Stream stream, Object low, Object high, long... shape) {
            return integers(stream, low, high, shape, (Rand.IntegerOptions) null);
        }

        /**
         * {@code integers} into {@code out}.
         *
         * <p>{@code low} is a value: see {@link Values}. {@code high} is a value: see {@link
         * Values}.
         */
        public native void integersInto(
            Stream stream, Object low, Object high, Array out, Rand.IntegerOptions options);

        /** {@code integers} into {@code out}. */
        public void integersInto(Stream stream, Object low, Object high, Array out) {
            integersInto(stream, low, high, out, (Rand.IntegerOptions) null);
        }

        /** The positions along the last axis, as i64, in a random order for each row. */
        public native Array permutation(Stream stream, long... shape);

        /** {@code permutation} into {@code out}. */
        public native void permutationInto(Stream stream, Array out);
    }

    /** Which of a seed's sequences to use. */
    public static final class GeneratorOptions extends Options {
        /** The defaults. */
        public GeneratorOptions() {
            super(1);
        }

        /** Below 2^32. Give each process or GPU of a job its own. */
        public GeneratorOptions substream(long substream) {
            values[0] = substream;
            return this;
        }
    }

    /** A range of integers. */
    public static final class IntegerOptions extends Options {
        /** The defaults. */
        public IntegerOptions() {
            super(2);
        }

        /** Whether {@code high} itself may come. */
        public IntegerOptions endpoint(boolean endpoint) {
            values[0] = endpoint;
            return this;
        }

        /** An integer type. By default i64, or that of the output. */
        public IntegerOptions dtype(DType dtype) {
            values[1] = dtype;
            return this;
        }
    }

    /** The type of the numbers. */
    public static final class FloatOptions extends Options {
        /** The defaults. */
        public FloatOptions() {
            super(1);
        }

        /** A float type. By default f32, or that of the output. */
        public FloatOptions dtype(DType dtype) {
            values[0] = dtype;
            return this;
        }
    }
}
