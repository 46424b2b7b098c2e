package org.fomsmith.modules.proxy;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/**
 * Another federate's object as a module. It has an output for each attribute, named as in the FOM, and {@code motion} if its class moves.
 * They have no value until the object has one, and keep their last when it goes. The input {@code instanceName} says which object it is.
 *
 * @param <T> the class's proxy
 */
public class ObjectReader<T extends HlaObject> extends SimModule {
    private final ObjectClass<T, ?> objectClass;
    private final Input<String> instanceName;
    private final Map<Attribute<?, ?>, Output<?>> outputs = new LinkedHashMap<>();
    private final @Nullable Output<Motion> motion;
    private final @Nullable T given;
    private @Nullable SharedSubscriptions shared;
    private @Nullable Subscription<T> subscription;

    /** A reader that subscribes to a class when it starts. */
    public ObjectReader(ObjectClass<T, ?> objectClass) {
        this(objectClass, null);
    }

    @SuppressWarnings("this-escape") // Declaring connectors only fills this module's tables.
    ObjectReader(ObjectClass<T, ?> objectClass, @Nullable T given) {
        this.objectClass = objectClass;
        this.given = given;
        this.instanceName =
                given == null ? input("instanceName", String.class) : input("instanceName", String.class, given.name());
        this.motion = Moving.class.isAssignableFrom(objectClass.type()) ? output("motion", Motion.class) : null;
        objectClass
                .members()
                .forEach(attribute -> outputs.put(
                        attribute, output(ValueTypes.nameOf(attribute.name()), ValueTypes.of(objectClass, attribute))));
    }

    /** The name of its object. */
    public final String instanceName() {
        return instanceName.get();
    }

    /** The output of an attribute. */
    @SuppressWarnings("unchecked") // Each output was made with its attribute's type.
    public final <V> Output<V> output(Attribute<? super T, V> attribute) {
        return (Output<V>) requireNonNull(outputs.get(attribute));
    }

    /** The output of the motion, dead-reckoned to each step's time. */
    public final Output<Motion> motion() {
        return requireNonNull(motion, () -> objectClass + " has no motion");
    }

    @Override
    protected final void start() {
        if (given == null) {
            SharedSubscriptions all = SharedSubscriptions.of(ambassador());
            subscription = all.open(objectClass);
            shared = all;
        }
    }

    @Override
    protected final void update(double dt) {
        T object = subscription == null
                ? given
                : subscription.find(instanceName.get()).orElse(null);
        if (object != null) {
            outputs.keySet().stream().filter(object::contains).forEach(attribute -> copy(object, attribute));
            if (motion != null) {
                ((Moving) object).motion().ifPresent(motion::set);
            }
        }
    }

    @SuppressWarnings("unchecked") // As above.
    private <V> void copy(T object, Attribute<?, V> attribute) {
        ((Output<V>) requireNonNull(outputs.get(attribute))).set(object.value(attribute));
    }

    @Override
    protected final void stop() {
        if (shared != null) {
            shared.close(objectClass);
        }
    }
}
