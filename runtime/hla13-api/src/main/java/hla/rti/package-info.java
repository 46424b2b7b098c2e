/** The part of the HLA 1.3 API that the binding calls: signatures only, so that it compiles without an RTI. */
@NullMarked
package hla.rti;

import org.jspecify.annotations.NullMarked;
