import cupola.Handle;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The jar under test, loaded afresh, as a second application in one server would load it. */
class Jar extends URLClassLoader {
    static final File FILE = placeOf(Handle.class);

    static {
        registerAsParallelCapable();
    }

    Jar() throws IOException {
        super(new URL[] {FILE.toURI().toURL(), placeOf(Jar.class).toURI().toURL()}, null);
    }

    static File placeOf(Class<?> type) {
        try {
            return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static List<String> classNames() throws IOException {
        List<String> names = new ArrayList<>();
        try (JarFile jar = new JarFile(FILE)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches("cupola/.*\\.class")) {
                    names.add(entry.getName().replace(".class", "").replace('/', '.'));
                }
            }
        }
        return names;
    }

    /** Calls a static method that takes nothing, and throws what it throws. */
    Object call(String type, String method) throws Throwable {
        try {
            return Class.forName(type, true, this).getMethod(method).invoke(null);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
