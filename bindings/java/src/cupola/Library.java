package cupola;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Loads libcupola.so, from the jar unless the property {@code cupola.library} names a file. */
@SuppressWarnings("restricted")
final class Library {
    private static final String FILE = "libcupola.so";
    private static final String CHOSEN = "cupola.library";

    private static boolean loaded;
    /** The first failure, so that every class reports its cause. */
    private static UnsatisfiedLinkError failure;

    private Library() {}

    /** Registers the native methods of a class that is being initialised. */
    static void bind(Class<?> owner, String key) {
        load();
        try {
            Natives.bind(owner, key, Fingerprint.VALUE);
        } catch (CupolaException mismatch) {
            throw error(mismatch.getMessage(), mismatch);
        } catch (UnsatisfiedLinkError unregistered) {
            // Any shared library loads, but only ours registers that method.
            throw error(System.getProperty(CHOSEN) + " is not Cupola's " + FILE, unregistered);
        }
    }

    private static synchronized void load() {
        if (!loaded && failure == null) {
            try {
                String chosen = System.getProperty(CHOSEN, "");
                if (chosen.isEmpty()) {
                    loadFromJar();
                } else {
                    System.load(new File(chosen).getAbsolutePath());
                }
                loaded = true;
            } catch (UnsatisfiedLinkError error) {
                failure = error;
            }
        }
        if (failure != null) {
            throw error("Cupola's library does not load: " + failure.getMessage(), failure);
        }
    }

    private static void loadFromJar() {
        String architecture = System.getProperty("os.arch").replace("amd64", "x86_64");
        String system = System.getProperty("os.name").equals("Linux") ? "linux" : "other";
        String temporary = System.getProperty("cupola.tmpdir", "");
        if (temporary.isEmpty()) {
            temporary = System.getProperty("java.io.tmpdir");
        }
        String resource = "native/" + system + "-" + architecture + "/" + FILE;
        try (InputStream bytes = Library.class.getResourceAsStream(resource)) {
            if (bytes == null) {
                throw new UnsatisfiedLinkError(
                    "this jar has none for " + System.getProperty("os.name") + " on " + architecture
                        + "; build one, and name it with -Dcupola.library=FILE");
            }
            loadCopy(bytes, Paths.get(temporary).toAbsolutePath());
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError cause) {
            boolean isAboutFolder = Library.class.getResource(resource) != null;
            String remedy = ". If " + temporary + " is full, read-only or mounted noexec, name"
                + " another folder with -Dcupola.tmpdir=FOLDER, or an installed " + FILE
                + " with -Dcupola.library=FILE";
            throw error(isAboutFolder ? cause + remedy : cause.getMessage(), cause);
        }
    }

    private static void loadCopy(InputStream bytes, Path temporary) throws IOException {
        // The library looks for toolkits beside itself and one folder up, so both are private.
        Path root = Files.createTempDirectory(temporary, "cupola-");
        Path file = root.resolve("lib").resolve(FILE);
        try {
            Files.createDirectory(file.getParent());
            Files.copy(bytes, file);
            System.load(file.toString());
        } finally {
            for (Path path : new Path[] {file, file.getParent(), root}) {
                // NFS keeps a file that is mapped, and its folder, until the process ends.
                if (!path.toFile().delete()) {
                    path.toFile().deleteOnExit();
                }
            }
        }
    }

    private static UnsatisfiedLinkError error(String message, Throwable cause) {
        UnsatisfiedLinkError error = new UnsatisfiedLinkError(message);
        error.initCause(cause);
        return error;
    }
}
