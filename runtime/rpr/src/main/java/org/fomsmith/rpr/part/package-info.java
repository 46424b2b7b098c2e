/** The names of articulated parts, and of what is measured of them. */
@NullMarked
package org.fomsmith.rpr.part;

import org.jspecify.annotations.NullMarked;
