/** The two standard types of logical time. */
@NullMarked
package hla.rti1516e.time;

import org.jspecify.annotations.NullMarked;
