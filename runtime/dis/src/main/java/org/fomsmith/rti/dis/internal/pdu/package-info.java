/** PDUs in datagrams. */
@NullMarked
package org.fomsmith.rti.dis.internal.pdu;

import org.jspecify.annotations.NullMarked;
