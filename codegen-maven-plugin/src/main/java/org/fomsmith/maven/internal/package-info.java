/** The plugin's goals: thin layers over the generator. */
@NullMarked
package org.fomsmith.maven.internal;

import org.jspecify.annotations.NullMarked;
