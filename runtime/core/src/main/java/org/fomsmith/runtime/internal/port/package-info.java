/** The port between the runtime and its back ends. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.port;

import org.jspecify.annotations.NullMarked;
