/** The bytes of a saved state, and the file that holds them. */
@NullMarked
package org.fomsmith.runtime.internal.store;

import org.jspecify.annotations.NullMarked;
