/** What a FOM takes from libraries, whose code is generated already and cannot change. */
@NullMarked
package org.fomsmith.parser.internal.extend;

import org.jspecify.annotations.NullMarked;
