/** Joins a federation as an onlooker, and turns what arrives into events. */
@NullMarked
package org.fomsmith.recording.internal.watch;

import org.jspecify.annotations.NullMarked;
