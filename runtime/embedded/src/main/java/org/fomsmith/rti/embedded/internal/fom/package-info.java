/** The classes, dimensions and switches of a running federation, and the rules for the modules that bring them. */
@NullMarked
package org.fomsmith.rti.embedded.internal.fom;

import org.jspecify.annotations.NullMarked;
