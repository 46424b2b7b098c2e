/** The port on hla.rti1516e. It is not API. */
@NullMarked
package org.fomsmith.rti.ieee1516e.internal;

import org.jspecify.annotations.NullMarked;
