/** Immutable values: the arrays of octets and numbers that generated types use in place of Java's mutable ones, and RPR's timestamp. */
@NullMarked
package org.fomsmith.runtime.value;

import org.jspecify.annotations.NullMarked;
