package org.fomsmith.runtime.value;

import java.io.DataOutput;
import java.io.IOException;

/**
 * Writes a program's own state into a save.
 *
 * @since 1.1
 */
@FunctionalInterface
public interface StateWriter {
    /** Writes all that the matching {@link StateReader} needs. An exception makes the federation's save fail. */
    void write(DataOutput out) throws IOException;
}
