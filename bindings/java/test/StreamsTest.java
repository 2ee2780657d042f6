import static cupola.ErrorKind.INVALID_ARGUMENT;
import static cupola.ErrorKind.UNSUPPORTED;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.Blas;
import cupola.Event;
import cupola.RecordedGraph;
import cupola.Recording;
import cupola.Stream;
import org.junit.Test;

/** Recordings, events and concurrent streams. */
public final class StreamsTest extends Fixture {
    @Test
    public void aReplayReadsWhatTheArraysHoldThen() {
        Array x = vector(1, 2);
        Array step = vector(10, 20);
        RecordedGraph graph;
        Array doubled;
        try (Recording recording = stream.record(); Stream recorder = recording.stream()) {
            Blas.axpy(recorder, 1, step, x);
            doubled = x.expr().mul(2).eval(recorder);
            graph = recording.finish();
        }
        step.close();
        holds(x, 1, 2);
        graph.replay(stream);
        holds(doubled, 22, 44);
        x.fill(stream, 0);
        graph.replay(stream);
        graph.replay(stream);
        holds(doubled, 40, 80);
    }

    @Test
    public void aRecordingRefusesToWaitAndEndsOnce() {
        Array x = vector(1, 2);
        Recording recording = stream.record();
        Stream recorder = recording.stream();
        refused(UNSUPPORTED, "cannot be recorded", () -> x.toFloatArray(recorder));
        x.fill(recorder, 0);
        recording.finish();
        refused(INVALID_ARGUMENT, "has ended", recording::finish);
        refused(INVALID_ARGUMENT, "has ended", () -> x.fill(recorder, 0));
    }

    @Test
    public void eventsMeasureSeconds() throws InterruptedException {
        Event start = stream.event();
        start.synchronize();
        Thread.sleep(20);
        try (Stream other = device.stream()) {
            other.wait(start);
            Event end = other.event();
            double seconds = end.durationSince(start);
            assertTrue(seconds + " s", seconds > 0.015 && seconds < 15);
            assertTrue(end.isDone());
        }
    }

    @Test
    public void aConcurrentStreamGivesTheResultsOfRunningInOrder() {
        Array x = vector(1, 2);
        Array y = vector(10, 20);
        try (Stream concurrent = device.concurrentStream()) {
            Blas.scal(concurrent, 2, x);
            Blas.scal(concurrent, 3, y);
            Blas.axpy(concurrent, 1, x, y);
            holds(y, 32, 64);
        }
    }
}
