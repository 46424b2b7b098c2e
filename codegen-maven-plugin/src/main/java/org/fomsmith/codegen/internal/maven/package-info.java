/** The plugin's goals: thin layers over the generator. */
@NullMarked
package org.fomsmith.codegen.internal.maven;

import org.jspecify.annotations.NullMarked;
