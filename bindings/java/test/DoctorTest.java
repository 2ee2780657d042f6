import static cupola.ErrorKind.IO;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import cupola.Cupola;
import cupola.Device;
import cupola.Diagnosis;
import cupola.MemoryInfo;
import java.nio.file.Path;
import org.junit.Test;

/** What the library says of itself and of the machine. */
public final class DoctorTest extends Fixture {
    @Test
    public void theReportCoversEveryLibrary() {
        Diagnosis diagnosis = Cupola.doctor();
        mentions(diagnosis.text, "GPUs\n", "NVRTC", "cuBLAS", "cuFFT", "cuSOLVER", "cuDNN");
        mentions(diagnosis.json, "\"healthy\":" + diagnosis.isHealthy, "\"name\":\"cuRAND\"");
        assertEquals(Cupola.gpuCount() == 0, diagnosis.json.contains("\"gpus\":[]"));
        assertTrue(Cupola.version(), Cupola.version().matches("\\d+\\.\\d+\\.\\d+.*"));
    }

    @Test
    public void theHostDescribesItself() {
        Device host = Device.create("host");
        assertTrue(host.isHost());
        assertEquals("CPU", host.name());
        assertEquals(-1, host.ordinal());
        assertEquals(0, host.capability().major);
        assertNull(host.fallbackReason());
        MemoryInfo memory = host.memory();
        assertTrue(0 < memory.available && memory.available < memory.total);
    }

    @Test
    public void aSuggestedToolkitMustBeAFolder() {
        Path missing = folder.getRoot().toPath().resolve("toolkit");
        refused(IO, "is not a folder", () -> Cupola.suggestToolkit(missing));
    }
}
