package org.fomsmith.modules;

import org.fomsmith.runtime.value.StateReader;
import org.fomsmith.runtime.value.StateWriter;

/** How a module writes and reads its own state. */
record KeptState(StateWriter writer, StateReader reader) {}
