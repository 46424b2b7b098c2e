/** A federate that was written against release 1.0. It is never edited. */
@NullMarked
package org.fomsmith.frozen;

import org.jspecify.annotations.NullMarked;
