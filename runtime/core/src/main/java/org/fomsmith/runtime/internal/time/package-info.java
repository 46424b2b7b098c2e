/** A federate's clocks, the drivers that move them, and what waits for a time. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.time;

import org.jspecify.annotations.NullMarked;
