/** The robots in real time, with a status page. */
@NullMarked
package org.fomsmith.examples.watch;

import org.jspecify.annotations.NullMarked;
