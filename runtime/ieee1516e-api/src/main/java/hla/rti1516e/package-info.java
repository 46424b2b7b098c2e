/** The part of the IEEE 1516.1-2010 API that the binding calls: signatures only, so that it compiles without an RTI. */
@NullMarked
package hla.rti1516e;

import org.jspecify.annotations.NullMarked;
