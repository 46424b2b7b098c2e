/** Spacecraft, each a federate made of modules, bring their relative velocities to zero with a sensor that they share. */
@NullMarked
package org.fomsmith.examples.formation;

import org.jspecify.annotations.NullMarked;
