/** Immutable arrays of octets and numbers, which generated types use in place of Java's mutable ones. */
@NullMarked
package org.fomsmith.runtime.value;

import org.jspecify.annotations.NullMarked;
