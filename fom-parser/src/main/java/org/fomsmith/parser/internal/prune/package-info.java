/** Chooses the classes and types that code is generated for. */
@NullMarked
package org.fomsmith.parser.internal.prune;

import org.jspecify.annotations.NullMarked;
