// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** What {@code cupola doctor} says. */
public final class Diagnosis {
    /** Whether nothing needs fixing. A machine with no GPU is healthy. */
    public final boolean isHealthy;

    /** The report for people, with a remedy for each problem. */
    public final String text;

    /** The report as the command's {@code --json} gives it. */
    public final String json;

    Diagnosis(boolean isHealthy, String text, String json) {
        this.isHealthy = isHealthy;
        this.text = text;
        this.json = json;
    }
}
