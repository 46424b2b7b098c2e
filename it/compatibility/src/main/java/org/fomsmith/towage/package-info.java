/** Federates that were written against release 1.1, on a library and its extension. They are never edited. */
@NullMarked
package org.fomsmith.towage;

import org.jspecify.annotations.NullMarked;
