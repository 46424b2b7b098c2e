/** Sends and receives interactions. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.interactions;

import org.jspecify.annotations.NullMarked;
