/** The settings and the sockets. */
@NullMarked
package org.fomsmith.rti.dis.internal.net;

import org.jspecify.annotations.NullMarked;
