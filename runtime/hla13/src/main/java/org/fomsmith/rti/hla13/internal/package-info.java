/** The services and callbacks of HLA 1.3's Java API, in the form that the shared binding takes. Each handle is an Integer. */
@NullMarked
package org.fomsmith.rti.hla13.internal;

import org.jspecify.annotations.NullMarked;
