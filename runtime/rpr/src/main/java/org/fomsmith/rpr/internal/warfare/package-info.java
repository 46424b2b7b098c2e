/** Sends fires and detonations as pairs, and pairs those of other federates. */
@NullMarked
package org.fomsmith.rpr.internal.warfare;

import org.jspecify.annotations.NullMarked;
