/** The dead-reckoning model that a receiver runs, and that a sender runs to know what receivers see. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.reckoning;

import org.jspecify.annotations.NullMarked;
