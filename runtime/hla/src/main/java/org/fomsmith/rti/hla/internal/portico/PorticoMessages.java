package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;

/** Reads the messages in Portico's queue. */
final class PorticoMessages {
    private enum Kind {
        VALUES,
        GRANT,
        OWNERSHIP,
        SAVING,
        OTHER
    }

    private record Type(Kind kind, Method source, Method target, Method timestamp) {}

    private static final ClassValue<Type> TYPES = new ClassValue<>() {
        @Override
        protected Type computeValue(Class<?> type) {
            Kind kind = switch (type.getSimpleName()) {
                case "UpdateAttributes", "SendInteraction" -> Kind.VALUES;
                case "TimeAdvanceGrant" -> Kind.GRANT;
                default ->
                    type.getPackageName().endsWith(".ownership.msg")
                            ? Kind.OWNERSHIP
                            : type.getPackageName().endsWith(".saverestore.msg") ? Kind.SAVING : Kind.OTHER;
            };
            return new Type(
                    kind,
                    getter(type, "getSourceFederate"),
                    getter(type, "getTargetFederate"),
                    getter(type, "getTimestamp"));
        }
    };

    private PorticoMessages() {}

    private static Method getter(Class<?> type, String name) {
        Method method = Reflection.methodOf(type, name, 0);
        method.setAccessible(true);
        return method;
    }

    /**
     * Portico queues a federate's own updates and interactions, and the grants of others, and then throws an exception to discard each. That
     * is most of what a message costs it.
     */
    static boolean isIgnoredBy(int federate, Object message) {
        Type type = TYPES.get(message.getClass());
        return switch (type.kind()) {
            case VALUES -> (Integer) get(type.source(), message) == federate;
            case GRANT -> (Integer) get(type.target(), message) != federate;
            case OWNERSHIP, SAVING, OTHER -> false;
        };
    }

    static boolean isAboutOwnership(Object message) {
        return TYPES.get(message.getClass()).kind() == Kind.OWNERSHIP;
    }

    static boolean isAboutSaving(Object message) {
        return TYPES.get(message.getClass()).kind() == Kind.SAVING;
    }

    /** Whether taking it begins a save or a restore. */
    static boolean beginsSaving(Object message) {
        return isAboutSaving(message)
                && List.of("SaveRequest", "RestoreFederation")
                        .contains(message.getClass().getSimpleName());
    }

    static boolean isGrant(Object message) {
        return TYPES.get(message.getClass()).kind() == Kind.GRANT;
    }

    static int source(Object message) {
        return (Integer) get(TYPES.get(message.getClass()).source(), message);
    }

    static double timestamp(Object message) {
        return (Double) get(TYPES.get(message.getClass()).timestamp(), message);
    }

    private static Object get(Method getter, Object message) {
        return requireNonNull(Reflection.invoke(getter, message));
    }
}
