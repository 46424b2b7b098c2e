/** The RTI's handles for classes, objects, regions and times, under the runtime's numbers. It is not API. */
@NullMarked
package org.fomsmith.rti.hla.internal.handles;

import org.jspecify.annotations.NullMarked;
