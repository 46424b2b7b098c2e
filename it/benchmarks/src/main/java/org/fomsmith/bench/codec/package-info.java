/** Generated codecs against hand-written ones, and against the standard's encoders. */
@NullMarked
package org.fomsmith.bench.codec;

import org.jspecify.annotations.NullMarked;
