package org.fomsmith.modules.proxy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.SimModule;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/**
 * An object of this federate as a module, which registers it as it starts and deletes it as it stops. It has an optional input for each
 * attribute, named as in the FOM, and {@code motion} if its class moves. Without an {@code instanceName}, the RTI names the object.
 *
 * @param <T> the class's proxy
 */
public class ObjectWriter<T extends HlaObject> extends SimModule {
    private final ObjectClass<T, ?> objectClass;
    private final Input<String> instanceName;
    private final Map<Attribute<?, ?>, Input<?>> inputs = new LinkedHashMap<>();
    private final @Nullable Input<Motion> motion;
    private @Nullable Publication<?> publication;
    private @Nullable ObjectUpdater object;

    /** A writer of all attributes of a class. */
    @SuppressWarnings("this-escape") // Declaring connectors only fills this module's tables.
    public ObjectWriter(ObjectClass<T, ?> objectClass) {
        this.objectClass = objectClass;
        this.instanceName = optionalInput("instanceName", String.class);
        this.motion = Moving.class.isAssignableFrom(objectClass.type()) ? optionalInput("motion", Motion.class) : null;
        objectClass
                .members()
                .forEach(attribute -> inputs.put(
                        attribute,
                        optionalInput(ValueTypes.nameOf(attribute.name()), ValueTypes.of(objectClass, attribute))));
        updateOnlyOnChange();
        // The runtime keeps the object's values. In a newly started federate it is another object than the one that was
        // registered.
        keepState(out -> {}, in -> requireNonNull(publication).updaters().forEach(restored -> object = restored));
    }

    /** The input of an attribute. */
    @SuppressWarnings("unchecked") // Each input was made with its attribute's type.
    public final <V> Input<V> input(Attribute<? super T, V> attribute) {
        return (Input<V>) requireNonNull(inputs.get(attribute));
    }

    /** The input of the true motion, which is sent when dead reckoning needs it. */
    public final Input<Motion> motion() {
        return requireNonNull(motion, () -> objectClass + " has no motion");
    }

    @Override
    protected final void start() {
        Publication<?> published = ambassador().publish(objectClass);
        publication = published;
        object = instanceName.find().isPresent() ? published.register(instanceName.get()) : published.register();
    }

    @Override
    protected final void update(double dt) {
        ObjectUpdater updater = requireNonNull(object);
        List<String> refused = new ArrayList<>();
        for (Map.Entry<Attribute<?, ?>, Input<?>> input : inputs.entrySet()) {
            try {
                copy(input.getValue(), input.getKey(), updater);
            } catch (IllegalArgumentException e) {
                refused.add(String.valueOf(e.getMessage()));
            }
        }
        if (motion != null && motion.hasChanged()) {
            motion.find().ifPresent(((MovingUpdater) updater)::move);
        }
        if (!refused.isEmpty()) {
            throw new IllegalArgumentException(String.join("; ", refused));
        }
    }

    @SuppressWarnings("unchecked") // As above.
    private static <V> void copy(Input<?> input, Attribute<?, V> attribute, ObjectUpdater updater) {
        if (input.hasChanged()) {
            input.find().ifPresent(value -> updater.put(attribute, (V) value));
        }
    }

    @Override
    protected final void stop() {
        if (publication != null) {
            publication.close();
        }
    }
}
