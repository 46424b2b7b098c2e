/** How generated code hands over the numbers of a motion. A federate has no use for it. */
@NullMarked
package org.fomsmith.runtime.support.motion;

import org.jspecify.annotations.NullMarked;
