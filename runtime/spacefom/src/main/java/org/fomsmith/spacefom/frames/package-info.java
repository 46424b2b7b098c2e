/** SpaceFOM's tree of reference frames, and states in them. */
@NullMarked
package org.fomsmith.spacefom.frames;

import org.jspecify.annotations.NullMarked;
