package org.fomsmith.runtime.value;

import java.io.DataInput;
import java.io.IOException;

/**
 * Reads a program's own state from a save.
 *
 * @since 1.1
 */
@FunctionalInterface
public interface StateReader {
    /** Reads what the matching {@link StateWriter} has written, and replaces the present state with it. */
    void read(DataInput in) throws IOException;
}
