/** The generator against the compiler, and against itself on a larger FOM. */
@NullMarked
package org.fomsmith.bench.generator;

import org.jspecify.annotations.NullMarked;
