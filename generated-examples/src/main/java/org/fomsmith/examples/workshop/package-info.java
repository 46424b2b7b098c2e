/** A queueing network of three federates, in event-driven time. */
@NullMarked
package org.fomsmith.examples.workshop;

import org.jspecify.annotations.NullMarked;
