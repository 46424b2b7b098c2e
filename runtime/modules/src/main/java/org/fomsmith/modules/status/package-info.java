/** A live page, and the same as JSON, on what one federate sees. */
@NullMarked
package org.fomsmith.modules.status;

import org.jspecify.annotations.NullMarked;
