/** Writes events as readable lines, JSON Lines or CSV. A peer's text stays text in each. */
@NullMarked
package org.fomsmith.recording.internal.print;

import org.jspecify.annotations.NullMarked;
