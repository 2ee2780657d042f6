package cupola;

/** A failure. Its message names the operation, the values and, where there is one, the remedy. */
public final class CupolaException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. */
    private final ErrorKind kind;

    CupolaException(ErrorKind kind, String message) {
        super(message);
        this.kind = kind;
    }

    CupolaException(int kind, String message) {
        this(ErrorKind.values()[kind], message);
        if (this.kind == ErrorKind.OUT_OF_MEMORY) {
            // A call that fails makes no handle, so nothing else would make room for a retry.
            Release.runLost();
        }
    }

    /** What went wrong, for programs to match on. */
    public ErrorKind kind() {
        return kind;
    }
}
