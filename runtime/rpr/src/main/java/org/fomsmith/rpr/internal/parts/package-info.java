/** Keeps entities' articulated parts, and extrapolates them by their rates. */
@NullMarked
package org.fomsmith.rpr.internal.parts;

import org.jspecify.annotations.NullMarked;
