/** Compares a FOM with a baseline. */
@NullMarked
package org.fomsmith.codegen.internal.diff;

import org.jspecify.annotations.NullMarked;
