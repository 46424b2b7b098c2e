package org.fomsmith.recording.internal.play;

import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;

/** Decides when each event of a replay is sent. */
interface Timing {
    TimePolicy policy();

    /** The Ambassador has joined with the policy, and has published. */
    void begin(Ambassador ambassador, Playback playback);
}
