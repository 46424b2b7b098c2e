/** Writes the codec classes of arrays, records and variants. */
@NullMarked
package org.fomsmith.codegen.internal.codecs;

import org.jspecify.annotations.NullMarked;
