/** What a message carries besides its values. */
@NullMarked
package org.fomsmith.runtime.message;

import org.jspecify.annotations.NullMarked;
