/** Objects and interactions: who knows, owns and receives what. */
@NullMarked
package org.fomsmith.rti.embedded.internal.objects;

import org.jspecify.annotations.NullMarked;
