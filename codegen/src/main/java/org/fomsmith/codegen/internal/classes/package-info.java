/** Writes object classes, interactions and the FOM's own class. */
@NullMarked
package org.fomsmith.codegen.internal.classes;

import org.jspecify.annotations.NullMarked;
