/** The generator as a library. {@link org.fomsmith.codegen.Codegen} is its entry point. */
@NullMarked
package org.fomsmith.codegen;

import org.jspecify.annotations.NullMarked;
