package org.fomsmith.examples.robots;

/** What one federate simulates. Its constructor publishes and subscribes. */
public interface Model {
    /** Called once all federates have declared what they send and receive. */
    default void start() {}

    /** Moves on by some seconds. */
    default void step(double dt) {}

    /** What has become of it, in a line or a few. */
    String summary();
}
