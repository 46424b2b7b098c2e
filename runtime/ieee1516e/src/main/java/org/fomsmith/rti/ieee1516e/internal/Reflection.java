package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Reaches into Portico, which is not there at compile time. A version that lacks what is needed is refused by name. */
final class Reflection {
    private Reflection() {}

    static Object call(Object target, String name) {
        return requireNonNull(invoke(method(target, name, 0), target), name);
    }

    static Method method(Object target, String name, int parameters) {
        return methodOf(target.getClass(), name, parameters);
    }

    static Method methodOf(Class<?> type, String name, int parameters) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameters)
                .findFirst()
                .orElseThrow(() -> unsupported(type, name + "()", null));
    }

    static @Nullable Object invoke(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new RtiException("Portico failed in " + method, e);
        }
    }

    static Object read(Object target, String name) {
        try {
            return field(target, name).get(target);
        } catch (ReflectiveOperationException e) {
            throw unsupported(target.getClass(), name, e);
        }
    }

    static void write(Object target, String name, Object value) {
        try {
            field(target, name).set(target, value);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw unsupported(target.getClass(), name, e);
        }
    }

    private static Field field(Object target, String name) throws NoSuchFieldException {
        Field field = target.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static RtiException unsupported(Class<?> type, String member, @Nullable Throwable cause) {
        return new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "This version of Portico is not supported: it has no " + type.getName() + "." + member
                        + ". Use Portico 2.1.",
                cause);
    }
}
