/** Synchronization points. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.sync;

import org.jspecify.annotations.NullMarked;
