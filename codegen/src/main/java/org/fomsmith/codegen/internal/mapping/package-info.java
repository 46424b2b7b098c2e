/** Mapping files: one federate on several FOMs. */
@NullMarked
package org.fomsmith.codegen.internal.mapping;

import org.jspecify.annotations.NullMarked;
