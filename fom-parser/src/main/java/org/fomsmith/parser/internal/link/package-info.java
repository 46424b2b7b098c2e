/** Resolves the names in merged definitions, and turns what cannot be encoded into raw bytes or an error. */
@NullMarked
package org.fomsmith.parser.internal.link;

import org.jspecify.annotations.NullMarked;
