import static cupola.ErrorKind.INVALID_ARGUMENT;
import static org.junit.Assert.assertEquals;

import cupola.Array;
import cupola.Blas;
import cupola.DType;
import cupola.Handle;
import cupola.Stream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.junit.Test;

/** Handles and classes that several threads use at once. */
public final class ThreadsTest extends Fixture {
    @Test
    public void aCallThatRacesWithCloseIsRightOrRefused() throws Exception {
        for (int round = 0; round < 25; round++) {
            Stream own = device.stream();
            Array ones = Array.full(own, dims(4096), 1, DType.F32);
            Handle victim = round % 2 == 0 ? ones : own;
            CountDownLatch working = new CountDownLatch(2);
            Callable<?> user = () -> {
                refused(INVALID_ARGUMENT, "is closed", () -> {
                    while (true) {
                        try (Array dot = Blas.dot(own, ones, ones)) {
                            assertEquals(4096, dot.toFloatArray(stream)[0], 0);
                        } finally {
                            working.countDown();
                        }
                    }
                });
                return null;
            };
            Callable<?> closer = () -> {
                working.await();
                victim.close();
                return null;
            };
            together(Arrays.asList(user, user, closer, closer));
            ones.close();
            own.close();
        }
    }

    @Test
    public void noUpdateOfASharedArrayIsLost() throws Exception {
        Array ones = Array.full(stream, dims(4096), 1, DType.F32);
        Array total = zeros(4096);
        together(Collections.nCopies(4, () -> {
            try (Stream own = device.stream()) {
                for (int turn = 0; turn < 100; turn++) {
                    Blas.axpy(own, 1, ones, total);
                }
            }
            return null;
        }));
        holds(total.expr().min(stream), 400);
    }

    @Test
    public void everyClassMayBeTheFirstAtOnce() throws Throwable {
        try (Jar jar = new Jar()) {
            List<Callable<?>> tasks = new ArrayList<>();
            for (String name : Jar.classNames()) {
                tasks.add(() -> Class.forName(name, true, jar));
            }
            Method dot = jar.loadClass("Application").getMethod("dot");
            tasks.addAll(Collections.nCopies(4, () -> {
                assertEquals(25f, dot.invoke(null));
                return null;
            }));
            together(tasks);
        }
    }
}
