/** Puts the parts of a federate together, and runs them in the order of a tick. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.engine;

import org.jspecify.annotations.NullMarked;
