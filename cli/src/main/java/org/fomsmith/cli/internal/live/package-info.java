/** The commands that watch a federation, and those that read its recordings. */
@NullMarked
package org.fomsmith.cli.internal.live;

import org.jspecify.annotations.NullMarked;
