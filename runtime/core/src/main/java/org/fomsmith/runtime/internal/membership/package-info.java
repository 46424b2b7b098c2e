/** Getting into a federation and out of it: the choice of a back end, the attempts to join, and every step of leaving. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.membership;

import org.jspecify.annotations.NullMarked;
