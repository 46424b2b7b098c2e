/** Codecs between Java values and HLA's bytes. A federate needs at most {@link org.fomsmith.runtime.codec.Codec}, {@link org.fomsmith.runtime.codec.Codecs} and {@link org.fomsmith.runtime.codec.DecodeException}. The rest is what generated codecs are made of. */
@NullMarked
package org.fomsmith.runtime.codec;

import org.jspecify.annotations.NullMarked;
