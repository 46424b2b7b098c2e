/** An RTI inside one JVM. */
@NullMarked
package org.fomsmith.rti.embedded;

import org.jspecify.annotations.NullMarked;
