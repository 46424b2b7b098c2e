/** SpaceFOM's modes, and the settings of a Master. */
@NullMarked
package org.fomsmith.spacefom.control;

import org.jspecify.annotations.NullMarked;
