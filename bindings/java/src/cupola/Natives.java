package cupola;

/** The methods that the library registers as it loads. Initialising this class does nothing. */
final class Natives {
    private Natives() {}

    static native void bind(Class<?> owner, String key, String fingerprint);

    static native void release(long id);
}
