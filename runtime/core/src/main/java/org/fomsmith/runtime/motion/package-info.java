/** Motion in space, the nine dead-reckoning algorithms of DIS, and WGS 84 coordinates. */
@NullMarked
package org.fomsmith.runtime.motion;

import org.jspecify.annotations.NullMarked;
