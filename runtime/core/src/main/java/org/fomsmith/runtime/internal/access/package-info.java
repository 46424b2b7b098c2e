/** How Fomsmith's other artifacts reach the parts of an Ambassador that have no public method. */
@NullMarked
package org.fomsmith.runtime.internal.access;

import org.jspecify.annotations.NullMarked;
