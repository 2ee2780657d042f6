// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * A calculation on arrays, element by element, that has not run yet. However long, it runs as
 * one kernel. Shapes broadcast as in NumPy. Operands have one type, and nothing is promoted:
 * {@code cast} them. The arrays are read when it is evaluated.
 */
public final class Expr extends Handle {
    static {
        Library.bind(Expr.class, "Expr");
    }

    Expr(long id) {
        super(id);
    }

    /**
     * A number, an array or an expression, as an expression of {@code dtype}.
     *
     * <p>{@code value} is a value: see {@link Values}.
     */
    public static native Expr of(Object value, DType dtype);

    /** Stands for the elements of whichever array of {@code dtype} is given an {@code update}. */
    public static native Expr current(DType dtype);

    /** The type of its values. */
    public native DType dtype();

    /** Computes the expression. It is broadcast to the shape of an output. */
    public native Array eval(Stream stream);

    /** {@code eval} into {@code out}. */
    public native void evalInto(Stream stream, Array out);

    /** The negative. */
    public native Expr neg();

    /** The absolute value. The most negative integer stays as it is. */
    public native Expr abs();

    /** The square. */
    public native Expr square();

    /** -1, 0 or 1; NaN for NaN. */
    public native Expr sign();

    /** The square root. */
    public native Expr sqrt();

    /** e to this power. */
    public native Expr exp();

    /** The natural logarithm. */
    public native Expr log();

    /** The sine. */
    public native Expr sin();

    /** The cosine. */
    public native Expr cos();

    /** The tangent. */
    public native Expr tan();

    /** The hyperbolic sine. */
    public native Expr sinh();

    /** The hyperbolic cosine. */
    public native Expr cosh();

    /** The hyperbolic tangent. */
    public native Expr tanh();

    /** The real part. */
    public native Expr real();

    /** The imaginary part. */
    public native Expr imag();

    /** The complex conjugate. */
    public native Expr conj();

    /** The angle to the positive real axis, from -pi to pi. */
    public native Expr angle();

    /** Whether any part is NaN. */
    public native Expr isNan();

    /** Whether any part is infinite. */
    public native Expr isInfinite();

    /** Whether no part is NaN or infinite. */
    public native Expr isFinite();

    /** Rounded down. */
    public native Expr floor();

    /** Rounded up. */
    public native Expr ceil();

    /** Rounded toward zero. */
    public native Expr trunc();

    /** Rounded to the nearest integer, and halves to the even one. */
    public native Expr round();

    /** The cube root. */
    public native Expr cbrt();

    /** 2 to this power. */
    public native Expr exp2();

    /** {@code exp(x) - 1}, accurate near 0. */
    public native Expr expm1();

    /** The logarithm to base 2. */
    public native Expr log2();

    /** The logarithm to base 10. */
    public native Expr log10();

    /** {@code log(1 + x)}, accurate near 0. */
    public native Expr log1p();

    /** The inverse sine. */
    public native Expr asin();

    /** The inverse cosine. */
    public native Expr acos();

    /** The inverse tangent. */
    public native Expr atan();

    /** The inverse hyperbolic sine. */
    public native Expr asinh();

    /** The inverse hyperbolic cosine. */
    public native Expr acosh();

    /** The inverse hyperbolic tangent. */
    public native Expr atanh();

    /** The error function. */
    public native Expr erf();

    /** {@code 1 - erf(x)}, accurate for large values. */
    public native Expr erfc();

    /** The gamma function. */
    public native Expr gamma();

    /** The logarithm of the gamma function's absolute value. */
    public native Expr lgamma();

    /**
     * The sum. Integers wrap.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr add(Object other);

    /**
     * The difference.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr sub(Object other);

    /**
     * The product.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr mul(Object other);

    /**
     * The quotient. For integers there is {@code floorDiv}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr div(Object other);

    /**
     * The quotient, rounded down. An integer's by 0 is 0.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr floorDiv(Object other);

    /**
     * The remainder, which has the divisor's sign. An integer's by 0 is 0.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr rem(Object other);

    /**
     * This to the power {@code other}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr pow(Object other);

    /**
     * The bits that both have.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr bitand(Object other);

    /**
     * The bits that either has.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr bitor(Object other);

    /**
     * The bits that just one has.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr bitxor(Object other);

    /**
     * The bits shifted up.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr shl(Object other);

    /**
     * The bits shifted down. Signed types keep their sign.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr shr(Object other);

    /**
     * Whether the two are equal.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr eq(Object other);

    /**
     * Whether the two differ.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr ne(Object other);

    /**
     * Whether this is less.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr lt(Object other);

    /**
     * Whether this is less or equal.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr le(Object other);

    /**
     * Whether this is greater.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr gt(Object other);

    /**
     * Whether this is greater or equal.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr ge(Object other);

    /**
     * The smaller of the two; NaN if either is.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr minimum(Object other);

    /**
     * The larger of the two; NaN if either is.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr maximum(Object other);

    /**
     * The angle of the point whose y is this and whose x is {@code other}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr atan2(Object other);

    /**
     * The root of the sum of both squares, without overflow.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr hypot(Object other);

    /**
     * This magnitude with the sign of {@code other}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr copysign(Object other);

    /**
     * The complex number with this real part and that imaginary part.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Expr complex(Object other);

    /** Every bit flipped; for bools, the opposite. */
    public native Expr invert();

    /**
     * The values as another type. Integers wrap. A float goes to an integer toward zero,
     * saturating, and NaN to 0. Complex numbers lose their imaginary part.
     */
    public native Expr cast(DType dtype);

    /**
     * The nearest value from {@code low} to {@code high}.
     *
     * <p>{@code low} is a value: see {@link Values}. {@code high} is a value: see {@link
     * Values}.
     */
    public native Expr clip(Object low, Object high);

    /**
     * {@code yes} where this is true, and {@code no} elsewhere. One of the two must be more
     * than a number.
     *
     * <p>{@code yes} is a value: see {@link Values}. {@code no} is a value: see {@link Values}.
     */
    public native Expr select(Object yes, Object no);

    /** The sum. Bools and integers widen to 64 bits. */
    public native Array sum(Stream stream, ReduceOptions options);

    /** The sum. Bools and integers widen to 64 bits. */
    public Array sum(Stream stream) {
        return sum(stream, (ReduceOptions) null);
    }

    /** {@code sum} into {@code out}. */
    public native void sumInto(Stream stream, Array out, ReduceOptions options);

    /** {@code sum} into {@code out}. */
    public void sumInto(Stream stream, Array out) {
        sumInto(stream, out, (ReduceOptions) null);
    }

    /** The product. Bools and integers widen to 64 bits. */
    public native Array prod(Stream stream, ReduceOptions options);

    /** The product. Bools and integers widen to 64 bits. */
    public Array prod(Stream stream) {
        return prod(stream, (ReduceOptions) null);
    }

    /** {@code prod} into {@code out}. */
    public native void prodInto(Stream stream, Array out, ReduceOptions options);

    /** {@code prod} into {@code out}. */
    public void prodInto(Stream stream, Array out) {
        prodInto(stream, out, (ReduceOptions) null);
    }

    /** The mean, which for bools and integers is of f64. */
    public native Array mean(Stream stream, ReduceOptions options);

    /** The mean, which for bools and integers is of f64. */
    public Array mean(Stream stream) {
        return mean(stream, (ReduceOptions) null);
    }

    /** {@code mean} into {@code out}. */
    public native void meanInto(Stream stream, Array out, ReduceOptions options);

    /** {@code mean} into {@code out}. */
    public void meanInto(Stream stream, Array out) {
        meanInto(stream, out, (ReduceOptions) null);
    }

    /** Whether any element is not zero. */
    public native Array any(Stream stream, ReduceOptions options);

    /** Whether any element is not zero. */
    public Array any(Stream stream) {
        return any(stream, (ReduceOptions) null);
    }

    /** {@code any} into {@code out}. */
    public native void anyInto(Stream stream, Array out, ReduceOptions options);

    /** {@code any} into {@code out}. */
    public void anyInto(Stream stream, Array out) {
        anyInto(stream, out, (ReduceOptions) null);
    }

    /** Whether no element is zero. */
    public native Array all(Stream stream, ReduceOptions options);

    /** Whether no element is zero. */
    public Array all(Stream stream) {
        return all(stream, (ReduceOptions) null);
    }

    /** {@code all} into {@code out}. */
    public native void allInto(Stream stream, Array out, ReduceOptions options);

    /** {@code all} into {@code out}. */
    public void allInto(Stream stream, Array out) {
        allInto(stream, out, (ReduceOptions) null);
    }

    /** The least element, or NaN if there is one. */
    public native Array min(Stream stream, ReduceOptions options);

    /** The least element, or NaN if there is one. */
    public Array min(Stream stream) {
        return min(stream, (ReduceOptions) null);
    }

    /** {@code min} into {@code out}. */
    public native void minInto(Stream stream, Array out, ReduceOptions options);

    /** {@code min} into {@code out}. */
    public void minInto(Stream stream, Array out) {
        minInto(stream, out, (ReduceOptions) null);
    }

    /** The greatest element, or NaN if there is one. */
    public native Array max(Stream stream, ReduceOptions options);

    /** The greatest element, or NaN if there is one. */
    public Array max(Stream stream) {
        return max(stream, (ReduceOptions) null);
    }

    /** {@code max} into {@code out}. */
    public native void maxInto(Stream stream, Array out, ReduceOptions options);

    /** {@code max} into {@code out}. */
    public void maxInto(Stream stream, Array out) {
        maxInto(stream, out, (ReduceOptions) null);
    }

    /** The position of the first least element, counted through the axes in row-major order. */
    public native Array argmin(Stream stream, ReduceOptions options);

    /** The position of the first least element, counted through the axes in row-major order. */
    public Array argmin(Stream stream) {
        return argmin(stream, (ReduceOptions) null);
    }

    /** {@code argmin} into {@code out}. */
    public native void argminInto(Stream stream, Array out, ReduceOptions options);

    /** {@code argmin} into {@code out}. */
    public void argminInto(Stream stream, Array out) {
        argminInto(stream, out, (ReduceOptions) null);
    }

    /** The position of the first greatest element, counted through the axes in row-major order. */
    public native Array argmax(Stream stream, ReduceOptions options);

    /** The position of the first greatest element, counted through the axes in row-major order. */
    public Array argmax(Stream stream) {
        return argmax(stream, (ReduceOptions) null);
    }

    /** {@code argmax} into {@code out}. */
    public native void argmaxInto(Stream stream, Array out, ReduceOptions options);

    /** {@code argmax} into {@code out}. */
    public void argmaxInto(Stream stream, Array out) {
        argmaxInto(stream, out, (ReduceOptions) null);
    }

    /** Each element plus all before it along an axis. */
    public native Array cumsum(Stream stream, AxisOptions options);

    /** Each element plus all before it along an axis. */
    public Array cumsum(Stream stream) {
        return cumsum(stream, (AxisOptions) null);
    }

    /** {@code cumsum} into {@code out}. */
    public native void cumsumInto(Stream stream, Array out, AxisOptions options);

    /** {@code cumsum} into {@code out}. */
    public void cumsumInto(Stream stream, Array out) {
        cumsumInto(stream, out, (AxisOptions) null);
    }
}
