/** The generator, which runs without Maven: from a parsed FOM to files in memory. */
@NullMarked
package org.fomsmith.codegen.internal;

import org.jspecify.annotations.NullMarked;
