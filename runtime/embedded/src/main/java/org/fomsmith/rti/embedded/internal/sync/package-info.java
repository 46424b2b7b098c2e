/** Synchronization points. */
@NullMarked
package org.fomsmith.rti.embedded.internal.sync;

import org.jspecify.annotations.NullMarked;
