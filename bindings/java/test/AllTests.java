import java.util.Arrays;
import org.junit.runner.JUnitCore;

/** Runs every class of tests beside it, and GpuTest only when CUPOLA_DEVICE names a GPU. */
public final class AllTests {
    private AllTests() {}

    public static void main(String[] arguments) {
        boolean hasGpu = System.getenv().getOrDefault("CUPOLA_DEVICE", "").startsWith("cuda");
        JUnitCore.main(Arrays.stream(Jar.placeOf(AllTests.class).list())
            .filter(file -> file.endsWith("Test.class"))
            .map(file -> file.replace(".class", ""))
            .filter(name -> hasGpu || !name.equals("GpuTest"))
            .sorted()
            .toArray(String[]::new));
    }
}
