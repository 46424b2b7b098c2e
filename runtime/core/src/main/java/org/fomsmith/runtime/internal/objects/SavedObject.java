package org.fomsmith.runtime.internal.objects;

import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.model.ValuesFormat;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.ObjectClass;

/** An object's class and values as a save has them. */
public record SavedObject(ClassTable.Entry<ObjectClass<?, ?>> entry, boolean isSuperseded, Values values) {
    public static void write(SaveOutput out, ObjectState object) {
        out.writeInt(object.entry().number());
        out.writeBoolean(object.isSuperseded());
        ValuesFormat.write(out, object.values());
    }

    public static SavedObject read(SaveInput in, ClassTable<ObjectClass<?, ?>> classes, ClassNumbers numbers) {
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.get(numbers.readObjectClass(in));
        return new SavedObject(entry, in.readBoolean(), ValuesFormat.read(in, entry.type()));
    }
}
