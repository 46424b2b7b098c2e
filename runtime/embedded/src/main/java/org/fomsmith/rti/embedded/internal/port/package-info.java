/** The runtime's port. Each call takes its federation's lock. */
@NullMarked
package org.fomsmith.rti.embedded.internal.port;

import org.jspecify.annotations.NullMarked;
