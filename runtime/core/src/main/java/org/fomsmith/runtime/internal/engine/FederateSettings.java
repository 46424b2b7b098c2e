package org.fomsmith.runtime.internal.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.time.TimeSettings;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.rti.ResignAction;

/** What the builder has been told, as far as the parts of a federate need it. */
public record FederateSettings(
        FomDescriptor fom,
        TimeSettings time,
        PerClass<DeadReckoning> deadReckoning,
        PerClass<LivenessSettings> liveness,
        Set<String> syncPoints,
        boolean allowsUnfilteredRegions,
        boolean enforcesRequiredMembers,
        ResignAction resignAction,
        Duration rtiTimeout,
        Path saveFolder) {}
