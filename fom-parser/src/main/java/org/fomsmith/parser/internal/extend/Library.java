package org.fomsmith.parser.internal.extend;

import java.util.List;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;

/**
 * A FOM that has been generated.
 *
 * @param name what messages call it
 * @param modules its own, without those of the libraries that it extends in turn
 * @param whole every class and type of it and of those libraries
 * @param generated those that have code
 */
public record Library(String name, List<FomModule> modules, ObjectModel whole, ObjectModel generated) {}
