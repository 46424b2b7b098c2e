/** A firing range on the DIS-like FOM: one federate shoots, and another watches. */
@NullMarked
package org.fomsmith.examples.range;

import org.jspecify.annotations.NullMarked;
