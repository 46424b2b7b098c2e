/** Calls the user's listeners and tasks, and reports problems. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.dispatch;

import org.jspecify.annotations.NullMarked;
