/** Lets a federate that is written against native classes run on a FOM that they are mapped onto. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.mapping;

import org.jspecify.annotations.NullMarked;
