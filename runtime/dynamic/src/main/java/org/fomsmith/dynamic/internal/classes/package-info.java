/** A FOM that has been read at run time, and the runtime's classes for it. */
@NullMarked
package org.fomsmith.dynamic.internal.classes;

import org.jspecify.annotations.NullMarked;
