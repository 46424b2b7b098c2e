/** Writes a FOM's reference as one HTML page. */
@NullMarked
package org.fomsmith.codegen.internal.docs;

import org.jspecify.annotations.NullMarked;
