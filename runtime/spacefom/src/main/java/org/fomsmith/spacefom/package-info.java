/** Federates on the Space Reference FOM. {@link org.fomsmith.spacefom.SpaceFederate} is where to start. */
@NullMarked
package org.fomsmith.spacefom;

import org.jspecify.annotations.NullMarked;
