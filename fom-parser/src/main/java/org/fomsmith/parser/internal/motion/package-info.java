/** Where object classes keep their motion. */
@NullMarked
package org.fomsmith.parser.internal.motion;

import org.jspecify.annotations.NullMarked;
