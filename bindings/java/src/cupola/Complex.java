package cupola;

/** A complex number, as an argument. */
public final class Complex {
    /** The real part. */
    public final double real;

    /** The imaginary part. */
    public final double imag;

    /** The number with these parts. */
    public Complex(double real, double imag) {
        this.real = real;
        this.imag = imag;
    }
}
