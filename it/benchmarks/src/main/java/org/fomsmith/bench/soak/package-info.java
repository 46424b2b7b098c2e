/** A long run under a small heap. */
@NullMarked
package org.fomsmith.bench.soak;

import org.jspecify.annotations.NullMarked;
