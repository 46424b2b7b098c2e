/** Finds where a class's attributes carry motion, and writes the code that reads and writes it. */
@NullMarked
package org.fomsmith.codegen.internal.motion;

import org.jspecify.annotations.NullMarked;
