/** Codecs between Java values and HLA's bytes, and the support that generated codecs call. */
@NullMarked
package org.fomsmith.runtime.codec;

import org.jspecify.annotations.NullMarked;
