/** Initialization and the changes of mode, as steps that ticks work through. */
@NullMarked
package org.fomsmith.spacefom.internal.control;

import org.jspecify.annotations.NullMarked;
