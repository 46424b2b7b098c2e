/** The Java that binds a motion to its attributes. */
@NullMarked
package org.fomsmith.codegen.internal.motion;

import org.jspecify.annotations.NullMarked;
