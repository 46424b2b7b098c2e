/** Modules with typed connectors, and the simulation that wires and steps them. Start at {@link org.fomsmith.modules.Simulation}. */
@NullMarked
package org.fomsmith.modules;

import org.jspecify.annotations.NullMarked;
