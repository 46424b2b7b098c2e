/** The commands that convert single values. */
@NullMarked
package org.fomsmith.cli.internal.values;

import org.jspecify.annotations.NullMarked;
