package cupola;

/** Settings that each have a default. Null stands for all the defaults. */
public abstract class Options {
    /** In the order of the library's fields. Null is a field's default. */
    final Object[] values;

    Options(int fields) {
        values = new Object[fields];
    }
}
