/** Faults in a FOM, with their places. */
@NullMarked
package org.fomsmith.parser.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
