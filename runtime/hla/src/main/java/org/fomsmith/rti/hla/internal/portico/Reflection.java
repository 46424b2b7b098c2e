package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Reaches into Portico, which is not there at compile time. A version that lacks what is needed is refused by name. */
final class Reflection {
    /** Each class's public methods by name and number of parameters, as searching them costs far more than a call. */
    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .collect(Collectors.toMap(
                            method -> method.getName() + method.getParameterCount(),
                            method -> method,
                            (first, other) -> first));
        }
    };

    private Reflection() {}

    /** The number in one of Portico's handles, which is its hash code. */
    static int numberOf(Object handle) {
        return handle.hashCode();
    }

    /** The form that a handle has in an edition of the API. */
    static Object handle(Api api, int number) {
        return api.edition() == Edition.HLA_13
                ? Integer.valueOf(number)
                : create(load(api.ambassador(), "org.portico.impl.hla1516e.types.HLA1516eHandle"), number);
    }

    /** One of Portico's classes, from the loader of another of its objects. */
    static Class<?> load(Object neighbour, String name) {
        try {
            return Class.forName(name, true, neighbour.getClass().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw unsupported(name, e);
        }
    }

    /** Calls the public constructor that takes these arguments. */
    static Object create(Class<?> type, Object... arguments) {
        for (Constructor<?> constructor : type.getConstructors()) {
            List<Class<?>> parameters = MethodType.methodType(void.class, constructor.getParameterTypes())
                    .wrap()
                    .parameterList();
            if (parameters.size() == arguments.length
                    && IntStream.range(0, arguments.length)
                            .allMatch(i -> parameters.get(i).isInstance(arguments[i]))) {
                try {
                    return constructor.newInstance(arguments);
                } catch (ReflectiveOperationException e) {
                    throw new RtiException("Portico failed in " + constructor, e);
                }
            }
        }
        throw unsupported(type, "<init>", null);
    }

    static Object call(Object target, String name) {
        return requireNonNull(invoke(method(target, name, 0), target), name);
    }

    static Method method(Object target, String name, int parameters) {
        return methodOf(target.getClass(), name, parameters);
    }

    static Method methodOf(Class<?> type, String name, int parameters) {
        return Optional.ofNullable(METHODS.get(type).get(name + parameters))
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
        return unsupported(type.getName() + "." + member, cause);
    }

    private static RtiException unsupported(String missing, @Nullable Throwable cause) {
        return new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "This version of Portico is not supported: it has no " + missing + ". " + PorticoVersions.ADVICE,
                cause);
    }
}
