/** The services and callbacks of IEEE 1516-2010's Java API, in the form that the shared binding takes. */
@NullMarked
package org.fomsmith.rti.ieee1516e.internal;

import org.jspecify.annotations.NullMarked;
