import cupola.Array;
import cupola.Blas;
import cupola.CupolaException;
import cupola.Device;
import cupola.Stream;

/** What {@link Jar} runs against its own copy of the classes. */
public final class Application {
    private Application() {}

    public static float dot() {
        try (Device device = Device.best();
            Stream stream = device.stream();
            Array x = Array.of(stream, new float[] {3, 4});
            Array dot = Blas.dot(stream, x, x)) {
            return dot.toFloatArray(stream)[0];
        }
    }

    public static String failure() {
        try (Device device = Device.create("abacus")) {
            return device.name();
        } catch (CupolaException refused) {
            return refused.kind().name();
        }
    }
}
