/** Records a federation into one SQLite file, and plays such a file back, also into a unit test. */
@NullMarked
package org.fomsmith.recording;

import org.jspecify.annotations.NullMarked;
