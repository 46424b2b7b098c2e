/** Dead reckoning for each entity in each frame, against the same by hand. */
@NullMarked
package org.fomsmith.bench.motion;

import org.jspecify.annotations.NullMarked;
