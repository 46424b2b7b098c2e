package org.fomsmith.parser.internal;

import java.util.List;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;

/**
 * A FOM that has been read.
 *
 * @param modules its own files, ordered by name
 * @param whole every class and type; names are chosen from this, so that a selection changes none
 * @param selected the classes and types that have code, here or in a library
 * @param options those that it was read with, in a form that also holds for its packed modules and for extensions
 */
public record ParsedFom(List<FomModule> modules, ObjectModel whole, ObjectModel selected, ParserOptions options) {}
