/** What happens in a federation, as data that can be printed, stored, checked and sent again. */
@NullMarked
package org.fomsmith.recording.internal.event;

import org.jspecify.annotations.NullMarked;
