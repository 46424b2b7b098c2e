/** What a tool that watches, records or replays a federation needs beyond the public API. */
@NullMarked
package org.fomsmith.runtime.internal.onlook;

import org.jspecify.annotations.NullMarked;
