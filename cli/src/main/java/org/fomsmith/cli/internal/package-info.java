/** Thin commands over the generator. */
@NullMarked
package org.fomsmith.cli.internal;

import org.jspecify.annotations.NullMarked;
