/** Reads a file in any of the FOM formats into the elements of IEEE 1516-2010, which is all that later stages know. */
@NullMarked
package org.fomsmith.parser.internal.format;

import org.jspecify.annotations.NullMarked;
