import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.ArrayBase;
import cupola.CupolaException;
import cupola.ErrorKind;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.junit.Test;

/** The jar and the library agree on every native method. */
public final class NativesTest extends Fixture {
    /** An unbound method throws UnsatisfiedLinkError, and one that trusts a null crashes. */
    @Test
    public void everyNativeMethodIsBoundAndRefusesNulls() throws Exception {
        int refusals = 0;
        for (String name : Jar.classNames()) {
            Class<?> type = Class.forName(name);
            for (Method method : type.getDeclaredMethods()) {
                if (Modifier.isNative(method.getModifiers()) && !name.equals("cupola.Natives")) {
                    refusals += isRefused(method) ? 1 : 0;
                }
            }
        }
        assertTrue("only " + refusals + " methods were reached", refusals > 400);
    }

    private static boolean isRefused(Method method) throws Exception {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        Arrays.setAll(arguments, place -> zeroOf(types[place]));
        try {
            method.invoke(isStatic ? null : closed(method.getDeclaringClass()), arguments);
            assertTrue(method.toString(), isStatic);
            assertTrue(method.toString(), Arrays.stream(types).allMatch(Class::isPrimitive));
            return false;
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            assertEquals(method + ": " + cause, CupolaException.class, cause.getClass());
            assertNotEquals(cause.toString(), ErrorKind.INTERNAL, ((CupolaException) cause).kind());
            return true;
        }
    }

    private static Object zeroOf(Class<?> type) {
        return java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0);
    }

    /** A handle that stands for nothing, as some classes have none that a host could open. */
    private static Object closed(Class<?> type) throws Exception {
        Class<?> concrete = type == ArrayBase.class ? Array.class : type;
        java.lang.reflect.Constructor<?> constructor = concrete.getDeclaredConstructor(long.class);
        constructor.setAccessible(true);
        return constructor.newInstance(0L);
    }
}
