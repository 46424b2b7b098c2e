/** A federate's regions, from their creation until nothing uses them. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.regions;

import org.jspecify.annotations.NullMarked;
