/** One run of the generator: it finds the input, reports faults, and writes the result. */
@NullMarked
package org.fomsmith.codegen.internal.run;

import org.jspecify.annotations.NullMarked;
