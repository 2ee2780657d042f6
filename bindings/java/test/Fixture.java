import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.CupolaException;
import cupola.DType;
import cupola.Device;
import cupola.ErrorKind;
import cupola.Stream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.After;
import org.junit.Rule;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;

/** A stream on the device that CUPOLA_DEVICE names, and short ways to make and check arrays. */
public abstract class Fixture {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();
    /** A deadlock must fail, and not hang. */
    @Rule public final Timeout timeout = Timeout.seconds(120);

    final Device device;
    final Stream stream;

    Fixture() {
        this(Device.best());
    }

    Fixture(Device device) {
        this.device = device;
        this.stream = device.stream();
    }

    @After
    public void close() {
        stream.synchronize();
        stream.close();
        device.close();
    }

    static long[] dims(long... lengths) {
        return lengths;
    }

    Array vector(float... elements) {
        return Array.of(stream, elements);
    }

    /** A matrix of two rows. */
    Array matrix(float... elements) {
        return Array.of(stream, elements, 2, elements.length / 2);
    }

    Array zeros(long... shape) {
        return Array.zeros(stream, shape, DType.F32);
    }

    void holds(Array array, double... expected) {
        double[] actual = array.dtype() == DType.COMPLEX_F32
            ? array.asReal().expr().cast(DType.F64).eval(stream).toDoubleArray(stream)
            : array.expr().cast(DType.F64).eval(stream).toDoubleArray(stream);
        assertArrayEquals(Arrays.toString(actual), expected, actual, 1e-4);
    }

    static void refused(ErrorKind kind, String words, ThrowingRunnable call) {
        CupolaException thrown = assertThrows(CupolaException.class, call);
        assertEquals(thrown.getMessage(), kind, thrown.kind());
        mentions(thrown.getMessage(), words);
    }

    static void mentions(String text, String... parts) {
        for (String part : parts) {
            assertTrue("no \"" + part + "\" in: " + text, text.contains(part));
        }
    }

    /** Runs each task on a thread of its own, all from the same moment. */
    static void together(List<Callable<?>> tasks) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(tasks.size());
        try {
            CyclicBarrier start = new CyclicBarrier(tasks.size());
            List<Future<?>> results = new ArrayList<>();
            for (Callable<?> task : tasks) {
                results.add(threads.submit(() -> {
                    start.await();
                    return task.call();
                }));
            }
            for (Future<?> result : results) {
                result.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
