package cupola;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Closes the handles that one thread makes during some work, however it ends. Each step of {@code
 * x.expr().mul(2).add(1)} is a handle that keeps the memory of {@code x}, and has no name to close
 * it by. Scopes nest.
 */
public final class Scope {
    private static final ThreadLocal<Scope> INNERMOST = new ThreadLocal<>();

    private final List<Release> made = new ArrayList<>();
    /** The size at which closed handles are forgotten, so that a long loop does not grow it. */
    private int sweepAt = 64;

    private Scope() {}

    /** Runs {@code work}, and closes every handle that it made on this thread. */
    public static void run(Runnable work) {
        keep(() -> {
            work.run();
            return null;
        });
    }

    /** As {@link #run}, but the result stays open, and passes to the enclosing scope if any. */
    public static <T extends Handle> T keep(Supplier<T> work) {
        Scope outer = INNERMOST.get();
        Scope scope = new Scope();
        INNERMOST.set(scope);
        Handle kept = null;
        try {
            T result = work.get();
            kept = result;
            return result;
        } finally {
            INNERMOST.set(outer);
            for (int place = scope.made.size() - 1; place >= 0; place--) {
                Release release = scope.made.get(place);
                if (kept != null && release == kept.release) {
                    adopt(release);
                } else {
                    release.run();
                }
            }
        }
    }

    static void adopt(Release release) {
        Scope scope = INNERMOST.get();
        if (scope == null) {
            return;
        }
        if (scope.made.size() >= scope.sweepAt) {
            scope.made.removeIf(Release::isDone);
            scope.sweepAt = Math.max(scope.sweepAt, 2 * scope.made.size());
        }
        scope.made.add(release);
    }
}
