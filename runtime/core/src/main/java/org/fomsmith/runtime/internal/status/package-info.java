/** What the status page may see of a federate. */
@NullMarked
package org.fomsmith.runtime.internal.status;

import org.jspecify.annotations.NullMarked;
