/** Clocks and timers. They are not API. */
@NullMarked
package org.fomsmith.runtime.internal.time;

import org.jspecify.annotations.NullMarked;
