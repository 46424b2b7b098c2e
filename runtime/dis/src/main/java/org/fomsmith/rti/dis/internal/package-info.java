/** The port, on DIS. */
@NullMarked
package org.fomsmith.rti.dis.internal;

import org.jspecify.annotations.NullMarked;
