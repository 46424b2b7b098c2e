/** The back end for RTIs that implement the IEEE 1516-2010 Java API. */
@NullMarked
package org.fomsmith.rti.ieee1516e;

import org.jspecify.annotations.NullMarked;
