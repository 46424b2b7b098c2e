/** Checks the events of a federation for the faults that peers commonly have, and reports them. */
@NullMarked
package org.fomsmith.recording.internal.audit;

import org.jspecify.annotations.NullMarked;
