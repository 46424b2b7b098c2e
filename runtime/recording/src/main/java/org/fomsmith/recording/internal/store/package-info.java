/** The SQLite file of a recording. Its schema is documented in docs/recordings.md. */
@NullMarked
package org.fomsmith.recording.internal.store;

import org.jspecify.annotations.NullMarked;
