package cupola;

import java.math.BigInteger;
import java.nio.file.FileSystems;
import java.nio.file.Path;

/**
 * What a parameter of type {@code Object} takes.
 *
 * <ul>
 *   <li>A number: a boxed primitive, a {@link Complex}, or for the upper half of u64 a {@link
 *       BigInteger}. It takes the element type that is needed, if it fits.
 *   <li>An {@link Array} or an {@link Expr}, where the operation takes one.
 *   <li>A {@code byte[]}, for a struct that a kernel takes by value.
 * </ul>
 */
public final class Values {
    private Values() {}

    /** The kind of a {@code cupola_value_t} and its words, or nothing for anything else. */
    static long[] encode(Object value) {
        if (value instanceof Array || value instanceof Expr) {
            return new long[] {value instanceof Array ? 5 : 6, ((Handle) value).id};
        } else if (value instanceof Double || value instanceof Float) {
            return new long[] {3, Double.doubleToRawLongBits(((Number) value).doubleValue())};
        } else if (value instanceof Long
            || value instanceof Integer
            || value instanceof Short
            || value instanceof Byte) {
            return new long[] {1, ((Number) value).longValue()};
        } else if (value instanceof Boolean) {
            return new long[] {1, (Boolean) value ? 1 : 0};
        } else if (value instanceof BigInteger) {
            BigInteger integer = (BigInteger) value;
            boolean isNegative = integer.signum() < 0;
            boolean fits = integer.bitLength() <= (isNegative ? 63 : 64);
            return fits ? new long[] {isNegative ? 1 : 2, integer.longValue()} : new long[0];
        } else if (value instanceof Complex) {
            long real = Double.doubleToRawLongBits(((Complex) value).real);
            return new long[] {4, real, Double.doubleToRawLongBits(((Complex) value).imag)};
        } else if (value instanceof byte[]) {
            byte[] bytes = (byte[]) value;
            long[] words = new long[bytes.length + 1];
            java.util.Arrays.setAll(words, place -> place == 0 ? 7 : bytes[place - 1]);
            return words;
        }
        return new long[0];
    }

    static String nameOf(Path path) {
        if (path.getFileSystem() != FileSystems.getDefault()) {
            throw new CupolaException(ErrorKind.IO, path + " is not on the machine's file system");
        }
        return path.toString();
    }

    static Object constant(Class<?> choice, int code) {
        return choice.getEnumConstants()[code];
    }
}
