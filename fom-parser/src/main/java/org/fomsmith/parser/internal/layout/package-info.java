/** Where values lie on the wire: boundaries, sizes and offsets. */
@NullMarked
package org.fomsmith.parser.internal.layout;

import org.jspecify.annotations.NullMarked;
