/** Generated files, and their way to the disk. */
@NullMarked
package org.fomsmith.codegen.internal.output;

import org.jspecify.annotations.NullMarked;
