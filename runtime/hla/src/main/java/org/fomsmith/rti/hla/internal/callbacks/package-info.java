/** Takes the RTI's callbacks, and keeps them for a poll or for the service that waits for one. It is not API. */
@NullMarked
package org.fomsmith.rti.hla.internal.callbacks;

import org.jspecify.annotations.NullMarked;
