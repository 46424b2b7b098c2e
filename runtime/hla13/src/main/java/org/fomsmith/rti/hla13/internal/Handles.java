package org.fomsmith.rti.hla13.internal;

import hla.rti.AttributeHandleSet;
import hla.rti.HandleIterator;
import hla.rti.RTIexception;
import hla.rti.ReceivedInteraction;
import hla.rti.ReflectedAttributes;
import hla.rti.jlc.RtiFactory;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Refusal;

/** Converts to and from the RTI's own collections of handles and values. */
record Handles(RtiFactory factory) {
    AttributeHandleSet attributes(Collection<Object> handles) throws RTIexception {
        AttributeHandleSet set = factory.createAttributeHandleSet();
        for (Object handle : handles) {
            set.add((Integer) handle);
        }
        return set;
    }

    /** RTIs differ in how their iterators end, so this counts. */
    static Set<Object> setOf(AttributeHandleSet attributes) {
        Set<Object> handles = new HashSet<>();
        HandleIterator each = attributes.handles();
        for (int i = 0; i < attributes.size(); i++) {
            handles.add(i == 0 ? each.first() : each.next());
        }
        return handles;
    }

    static Map<Integer, byte[]> valuesOf(ReflectedAttributes values) {
        return mapOf(values.size(), values::getAttributeHandle, values::getValueReference);
    }

    static Map<Integer, byte[]> valuesOf(ReceivedInteraction values) {
        return mapOf(values.size(), values::getParameterHandle, values::getValueReference);
    }

    private interface Indexed<T> {
        T at(int index) throws RTIexception;
    }

    private static Map<Integer, byte[]> mapOf(int size, Indexed<Integer> handles, Indexed<byte[]> values) {
        Map<Integer, byte[]> map = new HashMap<>();
        try {
            for (int i = 0; i < size; i++) {
                map.put(handles.at(i), values.at(i));
            }
        } catch (RTIexception e) {
            throw new Refusal(e).toFailure("read a message's values");
        }
        return map;
    }
}
