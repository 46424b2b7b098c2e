/** Writes a first federate and its unit test, for the user to edit. */
@NullMarked
package org.fomsmith.codegen.internal.scaffold;

import org.jspecify.annotations.NullMarked;
