package cupola;

/**
 * Something that the library owns until it is closed. It may be used from any threads at once.
 *
 * <p>Handles may be closed in any order: a view keeps its memory, and an array its device. Using a
 * closed one throws a {@link CupolaException}. One that is never closed is released some time after
 * it becomes unreachable, but the collector does not see a GPU's memory running out. A {@link
 * Scope} closes those that have no name.
 */
public abstract class Handle implements AutoCloseable {
    final long id;
    final Release release;

    Handle(long id) {
        this.id = id;
        this.release = Release.after(this, id);
        Scope.adopt(release);
    }

    /** Releases it, once calls that are using it have returned. Closing it again does nothing. */
    @Override
    public final void close() {
        release.run();
    }

    static void closeAll(Handle... handles) {
        for (Handle handle : handles) {
            if (handle != null) {
                handle.close();
            }
        }
    }
}
