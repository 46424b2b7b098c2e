/** Addresses of the parts of a value. */
@NullMarked
package org.fomsmith.parser.internal.path;

import org.jspecify.annotations.NullMarked;
