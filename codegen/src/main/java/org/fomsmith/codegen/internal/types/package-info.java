/** Writes the Java types that hold a FOM's data: enumerations, records and variants. */
@NullMarked
package org.fomsmith.codegen.internal.types;

import org.jspecify.annotations.NullMarked;
