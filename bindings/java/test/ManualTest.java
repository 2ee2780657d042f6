import static org.junit.Assert.assertEquals;

import java.io.File;
import java.nio.file.Files;
import org.junit.Test;

/** The manual's code, which manual.awk makes a class of, and the example. */
public final class ManualTest extends Fixture {
    @Test
    public void theManualIsRight() {
        Manual.device = device;
        Manual.stream = stream;
        Manual.anywhere();
    }

    @Test
    public void theTourRunsWithNoFlags() throws Exception {
        File log = folder.newFile();
        String java = System.getProperty("java.home") + "/bin/java";
        String path = Jar.FILE + File.pathSeparator + Jar.placeOf(Tour.class);
        ProcessBuilder tour = new ProcessBuilder(java, "-cp", path, "Tour");
        int status = tour.redirectErrorStream(true).redirectOutput(log).start().waitFor();
        String output = String.join("\n", Files.readAllLines(log.toPath()));
        assertEquals(output, 0, status);
        mentions(output, "product: 7 10 15 22\nspectrum: 10+0i -2+2i -2+0i\nsolution: 1 2\n");
        mentions(output, device.isHost() ? "kernel: needs a GPU" : "kernel: 3 5 7 9");
        double release = Double.parseDouble(System.getProperty("java.specification.version"));
        assertEquals(output, release >= 24, output.contains("--enable-native-access=ALL-UNNAMED"));
    }
}
