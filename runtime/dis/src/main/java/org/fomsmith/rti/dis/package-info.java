/** The back end that speaks DIS. */
@NullMarked
package org.fomsmith.rti.dis;

import org.jspecify.annotations.NullMarked;
