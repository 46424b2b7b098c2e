/** An RTI's services and callbacks, in a form that fits each edition of the HLA's Java API. A handle is an opaque Object with equals and hashCode. */
@NullMarked
package org.fomsmith.rti.hla.internal.api;

import org.jspecify.annotations.NullMarked;
