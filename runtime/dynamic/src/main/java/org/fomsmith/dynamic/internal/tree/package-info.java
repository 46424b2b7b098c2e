/** Values as trees of plain Java objects, and their ways to and from bytes and JSON. */
@NullMarked
package org.fomsmith.dynamic.internal.tree;

import org.jspecify.annotations.NullMarked;
