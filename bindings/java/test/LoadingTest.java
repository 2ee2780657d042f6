import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.Cupola;
import cupola.Handle;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.junit.After;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;

/** Finding the library. Each test has a class loader of its own, and so a first attempt. */
public final class LoadingTest extends Fixture {
    private final Properties saved = (Properties) System.getProperties().clone();

    @After
    public void restoreProperties() {
        System.setProperties(saved);
    }

    private static List<String> mappedFiles() throws IOException {
        List<String> files = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get("/proc/self/maps"))) {
            files.add(line.replaceFirst("^[^/]*", ""));
        }
        return files;
    }

    private static void loadsFrom(File place) throws Throwable {
        try (Jar jar = new Jar()) {
            assertEquals(Cupola.version(), jar.call("cupola.Cupola", "version"));
        }
        String path = place.getCanonicalPath();
        assertTrue(mappedFiles().stream().anyMatch(file -> file.startsWith(path)));
    }

    /** Another class must give the same reason, since Java may drop that of the first. */
    private static void fails(Jar jar, String... words) throws IOException {
        try (Jar own = jar) {
            for (String type : Arrays.asList("cupola.Device", "cupola.Blas")) {
                ThrowingRunnable attempt = () -> Class.forName(type, true, own);
                mentions(assertThrows(UnsatisfiedLinkError.class, attempt).getMessage(), words);
                assertThrows(NoClassDefFoundError.class, attempt);
            }
        }
    }

    @Test
    public void theCopyFromTheJarIsDeleted() throws Throwable {
        System.setProperty("java.io.tmpdir", folder.getRoot().getPath());
        System.setProperty("cupola.tmpdir", "");
        loadsFrom(folder.getRoot());
        assertArrayEquals(new String[0], folder.getRoot().list());
    }

    /** Once it is deleted, any user of a shared /tmp can make a folder of the same name. */
    @Test
    public void noToolkitIsSoughtWhereTheCopyWas() throws Throwable {
        String root = folder.getRoot().getCanonicalPath();
        System.setProperty("cupola.tmpdir", root);
        try (Jar jar = new Jar()) {
            jar.call("cupola.Cupola", "version");
            String copy =
                mappedFiles().stream().filter(file -> file.startsWith(root)).findAny().get();
            Path toolkit = Files.createDirectories(Paths.get(copy).resolveSibling("cuda/lib64"));
            Files.createFile(toolkit.resolve("libnvrtc.so.12"));
            Object diagnosis = jar.call("cupola.Cupola", "doctor");
            String text = (String) diagnosis.getClass().getField("text").get(diagnosis);
            assertFalse(text, text.contains(root));
        }
    }

    @Test
    public void aFolderMayBeChosen() throws Throwable {
        File chosen = folder.newFolder("tmp é");
        System.setProperty("cupola.tmpdir", chosen.getPath());
        loadsFrom(chosen);
        assertArrayEquals(new String[0], chosen.list());
    }

    @Test
    public void aFileMayBeChosenByOneClassLoader() throws Throwable {
        File file = new File(folder.getRoot(), "installed.so");
        String machine = System.getProperty("os.arch").replace("amd64", "x86_64");
        String resource = "native/linux-" + machine + "/libcupola.so";
        try (InputStream bytes = Handle.class.getResourceAsStream(resource)) {
            Files.copy(bytes, file.toPath());
        }
        Path relative = Paths.get("").toAbsolutePath().relativize(file.toPath());
        System.setProperty("cupola.library", relative.toString());
        System.setProperty("cupola.tmpdir", new File(folder.getRoot(), "unused").getPath());
        loadsFrom(file);
        assertTrue(file.exists());
        fails(new Jar(), "already loaded in another classloader");
    }

    @Test
    public void anUnusableFolderIsNamedWithBothWaysOut() throws IOException {
        String missing = new File(folder.getRoot(), "missing").getPath();
        System.setProperty("cupola.tmpdir", missing);
        fails(new Jar(), missing, "noexec", "-Dcupola.tmpdir", "-Dcupola.library");
    }

    @Test
    public void aMissingFileIsNamed() throws IOException {
        String missing = new File(folder.getRoot(), "missing.so").getPath();
        System.setProperty("cupola.library", missing);
        fails(new Jar(), "Cupola's library does not load", missing);
    }

    @Test
    public void anotherLibraryIsNamed() throws IOException {
        String libm =
            mappedFiles().stream().filter(file -> file.matches(".*/libm[.-].*")).findAny().get();
        System.setProperty("cupola.library", libm);
        fails(new Jar(), libm + " is not Cupola's");
    }

    @Test
    public void anotherProcessorIsNamed() throws IOException {
        System.setProperty("os.arch", "sparc");
        fails(new Jar(), "none for Linux on sparc", "-Dcupola.library");
    }

    @Test
    public void theLibraryOfAnotherReleaseIsRefused() throws Exception {
        Field field = Class.forName("cupola.Fingerprint").getDeclaredField("VALUE");
        field.setAccessible(true);
        String fingerprint = (String) field.get(null);
        Path copy = folder.getRoot().toPath().resolve("Library.class");
        try (InputStream bytes = Handle.class.getResourceAsStream("Library.class")) {
            Files.copy(bytes, copy);
        }
        byte[] altered = new String(Files.readAllBytes(copy), StandardCharsets.ISO_8859_1)
            .replace(fingerprint, fingerprint.replaceAll(".", "x"))
            .getBytes(StandardCharsets.ISO_8859_1);
        Jar otherRelease = new Jar() {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.equals("cupola.Library")
                    ? defineClass(name, altered, 0, altered.length)
                    : super.findClass(name);
            }
        };
        fails(otherRelease, "is not this jar's library");
    }

    @Test
    public void twoClassLoadersWorkSideBySide() throws Throwable {
        Array ours = vector(1, 2);
        try (Jar other = new Jar()) {
            assertNotSame(Array.class, other.loadClass("cupola.Array"));
            assertEquals(25f, other.call("Application", "dot"));
            assertEquals("INVALID_ARGUMENT", other.call("Application", "failure"));
        }
        holds(ours, 1, 2);
        assertEquals("INVALID_ARGUMENT", Application.failure());
    }
}
