/** Calls the RTI's services. It is not API. */
@NullMarked
package org.fomsmith.rti.ieee1516e.internal.services;

import org.jspecify.annotations.NullMarked;
