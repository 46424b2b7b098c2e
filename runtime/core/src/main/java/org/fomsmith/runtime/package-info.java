/** A federate's way into a federation. Start with {@link org.fomsmith.runtime.Ambassador}. */
@NullMarked
package org.fomsmith.runtime;

import org.jspecify.annotations.NullMarked;
