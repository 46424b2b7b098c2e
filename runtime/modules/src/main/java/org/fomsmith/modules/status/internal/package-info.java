/** What the status page shows of a federate, and the threads that gather it. */
@NullMarked
package org.fomsmith.modules.status.internal;

import org.jspecify.annotations.NullMarked;
