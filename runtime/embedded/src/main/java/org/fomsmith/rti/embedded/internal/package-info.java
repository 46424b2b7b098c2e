/** The workings of the embedded RTI. They are not API. */
@NullMarked
package org.fomsmith.rti.embedded.internal;

import org.jspecify.annotations.NullMarked;
