/** Reaches the standard's attributes in any generated classes, by their names and their bytes. */
@NullMarked
package org.fomsmith.spacefom.internal.wire;

import org.jspecify.annotations.NullMarked;
