package org.fomsmith.runtime.internal.onlook;

import java.time.Instant;
import java.util.BitSet;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/** A federate as a tool that only watches sees it. */
public interface Onlooker {
    /** Has the RTI deliver logical timestamps to a clock that runs freely. Nobody waits for this federate. */
    void receiveTimestamps();

    /** Any thread may call this. */
    StatusSource status();

    /** The name of its federation. */
    String federation();

    /** The wall clock at the last tick. */
    Instant utc();

    boolean carriesBinaryTags();

    /** Asks an object's owners for some attributes, given by index, at the end of this tick. */
    void request(HlaObject object, BitSet attributes);

    /**
     * Reports bytes that the tool has failed to decode, as the runtime would.
     *
     * @param object null for an interaction
     */
    void reportUndecodable(Member<?> member, @Nullable HlaObject object, DecodeException fault);
}
