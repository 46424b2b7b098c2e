/** Joins the definitions of several modules into one set. */
@NullMarked
package org.fomsmith.parser.internal.merge;

import org.jspecify.annotations.NullMarked;
