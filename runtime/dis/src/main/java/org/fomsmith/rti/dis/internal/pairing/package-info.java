/** Which field of a PDU is which member of RPR's classes. */
@NullMarked
package org.fomsmith.rti.dis.internal.pairing;

import org.jspecify.annotations.NullMarked;
