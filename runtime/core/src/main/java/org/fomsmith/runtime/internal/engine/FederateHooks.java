package org.fomsmith.runtime.internal.engine;

import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.ObjectUpdater;

/** Passes a library's calls to the parts of its federate. */
record FederateHooks(
        Fom fom,
        Clocks clocks,
        TimeDriver time,
        ObjectParts objects,
        Listeners<Runnable> sendingTasks,
        Dispatcher dispatcher)
        implements Hooks {

    @Override
    public Instant utc() {
        return clocks.utc();
    }

    @Override
    public ListenerRegistration beforeSending(Runnable task) {
        return sendingTasks.add(task);
    }

    @Override
    public void onRemoval(Consumer<String> listener) {
        objects.directory().onRemoval(listener);
    }

    @Override
    public double sendingTime() {
        return clocks.validity(time.canStamp() ? time.stamp() : TimePort.NONE);
    }

    @Override
    public void beforeRepeating(BiConsumer<String, Attribute<?, ?>> listener) {
        objects.sending().sender().beforeRepeating(listener);
    }

    @Override
    public void refreshMotions() {
        objects.directory().all().stream()
                .filter(object -> object.reckoner() != null)
                .forEach(objects.requests()::refresh);
    }

    @Override
    public void withholdChanges(ObjectUpdater object, boolean withheld) {
        objects.outboxes().withhold(objects.directory().require(object, "withhold the changes of"), withheld);
    }

    @Override
    public void deferReflections(boolean deferred) {
        objects.reflector().defer(deferred);
    }

    @Override
    public void callListener(String description, Runnable call) {
        dispatcher.call(description, null, call);
    }
}
