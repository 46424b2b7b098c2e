/** Finds an RTI, joins through it, and puts the parts of a connection together behind the port. It is not API. */
@NullMarked
package org.fomsmith.rti.hla.internal.connect;

import org.jspecify.annotations.NullMarked;
