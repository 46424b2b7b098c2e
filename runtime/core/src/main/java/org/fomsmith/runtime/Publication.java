package org.fomsmith.runtime;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.jspecify.annotations.Nullable;

/**
 * This federate's offer to send some attributes of an object class. It registers the objects.
 *
 * @param <U> the class's updater
 */
public final class Publication<U extends ObjectUpdater> implements AutoCloseable {
    private final Publisher publisher;
    private final ObjectClass<?, U> objectClass;
    final ClassTable.Entry<ObjectClass<?, ?>> entry;
    final BitSet attributes;
    final Set<LocalObject> objects = new LinkedHashSet<>();
    private boolean sendsAll;
    private boolean closed;

    Publication(
            Publisher publisher,
            ObjectClass<?, U> objectClass,
            ClassTable.Entry<ObjectClass<?, ?>> entry,
            BitSet attributes) {
        this.publisher = publisher;
        this.objectClass = objectClass;
        this.entry = entry;
        this.attributes = attributes;
    }

    /**
     * Makes every update carry all attributes that have a value, as SpaceFOM peers expect, and not only the changed ones.
     *
     * @return this publication
     */
    public Publication<U> sendAllAttributes() {
        sendsAll = true;
        return this;
    }

    /** Registers an object under a name that the RTI chooses. */
    public U register() {
        return create(null);
    }

    /**
     * Registers an object under a name. This waits for the RTI to reserve the name.
     *
     * @throws IllegalArgumentException if the name is empty or starts with "HLA", which the standard keeps for the RTI
     * @throws RtiException if the name is in use
     */
    public U register(String name) {
        if (name.isEmpty() || name.startsWith("HLA")) {
            throw new IllegalArgumentException("An instance name cannot be empty or start with HLA: \"" + name + "\"");
        }
        return create(name);
    }

    private U create(@Nullable String name) {
        if (closed) {
            throw new IllegalStateException("This publication of " + objectClass + " is closed");
        }
        return publisher.register(this, name, objectClass::updater);
    }

    boolean sendsAll() {
        return sendsAll;
    }

    /** Deletes the objects that it registered, and withdraws the attributes that no other publication offers. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            publisher.withdraw(this);
        }
    }
}
