/** Sends a manager's requests, and obeys those of other federates. */
@NullMarked
package org.fomsmith.rpr.internal.management;

import org.jspecify.annotations.NullMarked;
