package cupola;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Releases a handle when it is closed or unreachable. Java 8 has no {@code Cleaner}, and a thread
 * of our own would keep the class loader alive, so whoever makes a handle releases the lost ones.
 */
final class Release extends PhantomReference<Handle> {
    private static final ReferenceQueue<Handle> UNREACHABLE = new ReferenceQueue<>();
    private static final Set<Release> PENDING = ConcurrentHashMap.newKeySet();

    private final long id;

    private Release(Handle handle, long id) {
        super(handle, UNREACHABLE);
        this.id = id;
    }

    static Release after(Handle handle, long id) {
        runLost();
        Release release = new Release(handle, id);
        PENDING.add(release);
        return release;
    }

    static void runLost() {
        for (Reference<?> lost = UNREACHABLE.poll(); lost != null; lost = UNREACHABLE.poll()) {
            ((Release) lost).run();
        }
    }

    boolean isDone() {
        return !PENDING.contains(this);
    }

    void run() {
        if (PENDING.remove(this)) {
            clear();
            Natives.release(id);
        }
    }
}
