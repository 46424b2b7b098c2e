package org.fomsmith.runtime.model;

import java.util.Optional;
import org.fomsmith.runtime.motion.Motion;

/** An object of a class whose attributes carry motion. */
public interface Moving extends HlaObject {
    /** Its motion, extrapolated to the Ambassador's time. It is empty until a position has arrived or been set. */
    Optional<Motion> motion();
}
