package org.fomsmith.codegen.internal.mapping;

import java.util.List;
import java.util.Map;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.path.ValuePath;

/**
 * A native class and the FOM's class that carries it.
 *
 * @param pairs the values that are carried, inherited ones too
 */
record MappedClass(FomClass nativeClass, FomClass fomClass, boolean motion, List<Pair> pairs) {
    /**
     * A native value that has no fields, and its place in the FOM.
     *
     * @param scale what a native number is multiplied by to give the FOM's
     * @param enumerators the native and the FOM's enumerators that stand for each other. The first entry for a value counts.
     */
    record Pair(
            ValuePath nativePath,
            ValuePath fomPath,
            double scale,
            List<Map.Entry<DataType.Enumerator, DataType.Enumerator>> enumerators) {}
}
