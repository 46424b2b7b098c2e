package org.fomsmith.runtime.internal.hooks;

import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.ObjectUpdater;

/** A library's hold on one federate. */
public interface Hooks {
    Fom fom();

    /** The wall clock at the last tick. */
    Instant utc();

    /** Runs a task in each tick that exchanges data, also while the clock is paused. What it sets goes out with that tick. */
    ListenerRegistration beforeSending(Runnable task);

    /** Tells the name of each object that is gone, own ones too. The listener runs in the middle of that, so it must not call the runtime. */
    void onRemoval(Consumer<String> listener);

    /** The simulation time for which values hold that are sent now. In logical time that is ahead of the clock. */
    double sendingTime();

    /** Tells an own object's name and an attribute whose unchanged value is about to be sent again. The listener may set that attribute. */
    void beforeRepeating(BiConsumer<String, Attribute<?, ?>> listener);

    /** Asks for the values of all remote objects that have a motion, unless requests are off. */
    void refreshMotions();

    /** Keeps an own object's changes and heartbeats back, or lets them go. Requests are still answered, with the values that have not changed. */
    void withholdChanges(ObjectUpdater object, boolean withheld);

    /** Keeps the updates that arrive from taking effect, or applies the last value of each attribute now. It is for {@link #beforeSending}. */
    void deferReflections(boolean deferred);

    /** Calls the user's code, so that an exception in it is a problem and costs only that call. */
    void callListener(String description, Runnable call);
}
