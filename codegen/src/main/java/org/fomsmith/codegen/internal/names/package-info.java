/** Chooses the Java names for a FOM's names. */
@NullMarked
package org.fomsmith.codegen.internal.names;

import org.jspecify.annotations.NullMarked;
