/** The Java that reads and replaces parts of a value. */
@NullMarked
package org.fomsmith.codegen.internal.path;

import org.jspecify.annotations.NullMarked;
