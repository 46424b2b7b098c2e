/** Sends the events of a recording into a federation again. */
@NullMarked
package org.fomsmith.recording.internal.play;

import org.jspecify.annotations.NullMarked;
