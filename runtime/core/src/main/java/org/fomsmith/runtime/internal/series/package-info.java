/** The functions of an angle that turning takes. */
@NullMarked
package org.fomsmith.runtime.internal.series;

import org.jspecify.annotations.NullMarked;
