package org.fomsmith.parser.internal.layout;

import org.fomsmith.parser.internal.model.DataType;

/**
 * Where a field lies in its record. Offsets count from an anchor: the start of the record, until a field of varying size
 * moves the anchor to its end.
 *
 * @param realigned whether the anchor first moves on by the offset and up to the field's boundary, to where it starts
 */
public record Placement(DataType.Field field, Layout layout, int offset, boolean realigned) {}
