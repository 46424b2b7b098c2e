/** Simulation management: StartResume, StopFreeze and their acknowledgements. None of the interfaces is for users to implement. */
@NullMarked
package org.fomsmith.rpr.management;

import org.jspecify.annotations.NullMarked;
