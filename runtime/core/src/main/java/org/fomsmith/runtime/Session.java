package org.fomsmith.runtime;

import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timekeeper;
import org.fomsmith.runtime.motion.DeadReckoning;

/** What all parts of one Ambassador share. */
record Session(
        FomDescriptor fom,
        Federation federation,
        Problems problems,
        Dispatcher dispatcher,
        Tags tags,
        Clocks clocks,
        TimeDriver time,
        Timekeeper timekeeper,
        PerClass<DeadReckoning> deadReckoning,
        PerClass<Liveness> liveness) {
    Rti rti() {
        return federation.rti();
    }
}
