/** The main class of the command {@code fomsmith}. */
@NullMarked
package org.fomsmith.cli;

import org.jspecify.annotations.NullMarked;
