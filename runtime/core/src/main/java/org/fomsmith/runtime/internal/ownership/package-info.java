/** Who owns each attribute of an object, and who is waiting for it. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.ownership;

import org.jspecify.annotations.NullMarked;
