/** What generated code calls and extends. A federate has no use for it. It stays compatible, so that checked-in generated code keeps working. */
@NullMarked
package org.fomsmith.runtime.support;

import org.jspecify.annotations.NullMarked;
