import static cupola.ErrorKind.INVALID_ARGUMENT;
import static cupola.ErrorKind.OUT_OF_BOUNDS;
import static cupola.ErrorKind.OUT_OF_MEMORY;
import static org.junit.Assert.assertEquals;

import cupola.Array;
import cupola.Blas;
import cupola.Cupola;
import cupola.Device;
import cupola.Dnn;
import cupola.Scope;
import cupola.Solver;
import cupola.Stream;
import org.junit.Test;

/** Handles are released when they are closed, lost, or at the end of a scope. */
public final class LifetimeTest extends Fixture {
    /** Far more than other tests leave to the collector. */
    private static final long BYTES = 8 << 20;

    private final long before = device.poolStats().inUse;

    /** On a GPU, the work areas that come and go would be counted too. */
    public LifetimeTest() {
        super(Device.host());
    }

    private Array large() {
        return zeros(BYTES / Float.BYTES);
    }

    private long largeInUse() {
        return Math.round((device.poolStats().inUse - before) / (double) BYTES);
    }

    private void collectUntilReleased(Runnable prompt) throws InterruptedException {
        for (int attempt = 0; attempt < 100 && largeInUse() > 0; attempt++) {
            System.gc();
            Thread.sleep(10);
            prompt.run();
        }
        assertEquals(0, largeInUse());
    }

    @Test
    public void aClosedHandleIsRefusedWhereverItIsPassed() {
        Array x = vector(1, 2);
        x.close();
        Array later = vector(3, 4);
        x.close();
        holds(later, 3, 4);
        assertEquals("Array(closed)", x.toString());
        refused(INVALID_ARGUMENT, "is closed", x::shape);
        refused(INVALID_ARGUMENT, "`y` is closed", () -> Blas.dot(stream, later, x));
        refused(INVALID_ARGUMENT, "`other` is closed", () -> later.expr().add(x));
        refused(INVALID_ARGUMENT, "closed", () -> Cupola.concatenate(stream, new Array[] {x}, 0));
        Dnn.NormOptions options = new Dnn.NormOptions().weight(x);
        refused(INVALID_ARGUMENT, "closed", () -> Dnn.layerNorm(stream, later, dims(2), options));
    }

    @Test
    public void closingARecordClosesItsHandles() {
        Solver.WithStatus inverse = Solver.invWithStatus(stream, matrix(1, 0, 0, 1));
        inverse.close();
        inverse.close();
        refused(INVALID_ARGUMENT, "is closed", inverse.x::shape);
        refused(INVALID_ARGUMENT, "is closed", inverse.status::info);
    }

    @Test
    public void anArrayOutlivesItsStreamAndDevice() {
        Array x;
        try (Device other = Device.host(); Stream own = other.stream()) {
            x = Array.of(own, new float[] {1, 2});
        }
        holds(x, 1, 2);
    }

    @Test
    public void memoryLivesUntilItsLastViewIsClosed() {
        Array whole = large();
        Array first = whole.at(0, 0);
        whole.close();
        assertEquals(1, largeInUse());
        first.close();
        assertEquals(0, largeInUse());
    }

    @Test
    public void aLostHandleIsReleasedWhenAnotherIsMade() throws InterruptedException {
        Array kept = vector(1, 2);
        large();
        assertEquals(1, largeInUse());
        collectUntilReleased(() -> stream.device().close());
        holds(kept, 1, 2);
    }

    @Test
    public void aLostHandleIsReleasedWhenMemoryRunsOut() throws InterruptedException {
        large();
        assertEquals(1, largeInUse());
        collectUntilReleased(() -> refused(OUT_OF_MEMORY, "memory", () -> zeros(1L << 50)));
    }

    @Test
    public void aScopeClosesAllButItsResult() {
        Array result = Scope.keep(() -> large().expr().add(2).mul(3).max(stream));
        assertEquals(0, largeInUse());
        holds(Scope.keep(() -> result), 6);
    }

    @Test
    public void aScopeThatFailsClosesEverything() {
        refused(OUT_OF_BOUNDS, "index", () -> Scope.keep(() -> large().at(0, BYTES)));
        assertEquals(0, largeInUse());
    }

    @Test
    public void scopesNestAndOutlastManyHandles() {
        Scope.run(() -> {
            Array outer = Scope.keep(() -> Scope.keep(this::large));
            for (int turn = 0; turn < 200; turn++) {
                outer.transpose().close();
            }
            Scope.run(() -> Scope.keep(() -> outer));
            assertEquals(1, largeInUse());
        });
        assertEquals(0, largeInUse());
    }

    @Test
    public void aScopeLeavesOtherThreadsAlone() {
        Array[] made = new Array[1];
        Scope.run(() -> made[0] =
            java.util.concurrent.CompletableFuture.supplyAsync(() -> vector(1, 2)).join());
        holds(made[0], 1, 2);
    }
}
