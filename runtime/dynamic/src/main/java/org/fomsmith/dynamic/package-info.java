/** Classes and codecs from a FOM that is read at run time. {@link org.fomsmith.dynamic.DynamicFom} is where to start. */
@NullMarked
package org.fomsmith.dynamic;

import org.jspecify.annotations.NullMarked;
