/** Writes modules in the form that an RTI loads. */
@NullMarked
package org.fomsmith.parser.internal.pack;

import org.jspecify.annotations.NullMarked;
