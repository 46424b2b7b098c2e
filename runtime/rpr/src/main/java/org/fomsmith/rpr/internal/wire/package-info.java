/** Reaches the user's generated classes by the names and the bytes that the RPR FOM gives them. */
@NullMarked
package org.fomsmith.rpr.internal.wire;

import org.jspecify.annotations.NullMarked;
