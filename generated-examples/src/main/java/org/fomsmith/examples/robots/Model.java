package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What one federate simulates. Its constructor publishes and subscribes. */
public interface Model {
    /** Called once all federates have declared what they send and receive. */
    default void start() {}

    /** Moves on by some seconds. */
    default void step(double dt) {}

    /** Writes what the runtime does not keep of it. */
    void write(DataOutput out) throws IOException;

    /** Goes back to what {@link #write} has written. The objects have been restored by then. */
    void read(DataInput in) throws IOException;

    /** What has become of it, in a line or a few. */
    String summary();
}
