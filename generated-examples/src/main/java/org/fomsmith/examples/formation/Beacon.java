package org.fomsmith.examples.formation;

import org.fomsmith.modules.Input;
import org.fomsmith.modules.SimModule;
import org.fomsmith.runtime.motion.Motion;

/** Answers the sensor with where one craft is. */
final class Beacon extends SimModule {
    /** The sensor's question. */
    record Ping() {}

    record Echo(String craft, Motion motion) {}

    Beacon() {
        Input<String> craft = input("craft", String.class);
        Input<Motion> motion = input("motion", Motion.class);
        handle(Ping.class, Echo.class, ping -> new Echo(craft.get(), motion.get()));
    }
}
