/** Calls the RTI's services. It is not API. */
@NullMarked
package org.fomsmith.rti.hla.internal.services;

import org.jspecify.annotations.NullMarked;
