/** A command federate creates and orders robots in a second federate, which watches the traffic of a third. */
@NullMarked
package org.fomsmith.examples.robots;

import org.jspecify.annotations.NullMarked;
