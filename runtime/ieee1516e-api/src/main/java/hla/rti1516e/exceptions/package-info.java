/** The standard exceptions that the binding tells apart. */
@NullMarked
package hla.rti1516e.exceptions;

import org.jspecify.annotations.NullMarked;
