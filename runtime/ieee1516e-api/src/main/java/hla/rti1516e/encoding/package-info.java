/** What the benchmarks call of the standard's encoders, to compare with them. The binding uses none of it. */
@NullMarked
package hla.rti1516e.encoding;

import org.jspecify.annotations.NullMarked;
