/** What all commands share. */
@NullMarked
package org.fomsmith.cli.internal.common;

import org.jspecify.annotations.NullMarked;
