/** Saving and restoring a federation. */
@NullMarked
package org.fomsmith.rti.embedded.internal.saves;

import org.jspecify.annotations.NullMarked;
