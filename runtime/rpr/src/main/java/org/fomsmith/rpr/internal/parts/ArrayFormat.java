package org.fomsmith.rpr.internal.parts;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.value.Bytes;

/** The bytes of an entity's array of parts. */
public enum ArrayFormat {
    /** No count. An element is the counter, the carrier, a 32-bit kind, and 12 bytes for the two kinds that have data. */
    RPR_2("ArticulatedParametersArray") {
        private static final int HEADER = 8;
        private static final int DATA = 12;

        @Override
        public List<Element> decode(ByteBuffer bytes) {
            List<Element> elements = new ArrayList<>();
            for (int at = 0, size; at < bytes.capacity(); at += size) {
                int kind = bytes.getInt(at + 4);
                size = HEADER + (kind == ARTICULATED || kind == ATTACHED ? DATA : 0);
                elements.add(
                        kind != ARTICULATED
                                ? other(bytes, at, size)
                                : new Element.Articulation(
                                        Byte.toUnsignedInt(bytes.get(at)),
                                        bytes.getChar(at + 2),
                                        Integer.toUnsignedLong(bytes.getInt(at + 8)),
                                        Integer.toUnsignedLong(bytes.getInt(at + 12)),
                                        bytes.getFloat(at + 16)));
            }
            return elements;
        }

        @Override
        byte[] header(int count) {
            return new byte[0];
        }

        @Override
        byte[] encode(Element.Articulation part) {
            return ByteBuffer.allocate(HEADER + DATA)
                    .put(0, (byte) part.changes())
                    .putShort(2, (short) part.attachedTo())
                    .putInt(4, ARTICULATED)
                    .putInt(8, (int) part.part())
                    .putInt(12, (int) part.metric())
                    .putFloat(16, part.value())
                    .array();
        }
    },

    /** A count. An element is an 8-bit kind, the length of its data, and those. */
    RPR_3("VariableParametersArray") {
        private static final int HEADER = 8;
        private static final int DATA = 16;

        @Override
        public List<Element> decode(ByteBuffer bytes) {
            List<Element> elements = new ArrayList<>();
            for (int at = Integer.BYTES, size; at < bytes.capacity(); at += Wire.align(size, Integer.BYTES)) {
                size = HEADER + Objects.checkIndex(bytes.getInt(at + 4), bytes.capacity());
                elements.add(
                        bytes.get(at) != ARTICULATED
                                ? other(bytes, at, size)
                                : new Element.Articulation(
                                        Byte.toUnsignedInt(bytes.get(at + 8)),
                                        bytes.getChar(at + 10),
                                        Integer.toUnsignedLong(bytes.getInt(at + 12)),
                                        Byte.toUnsignedInt(bytes.get(at + 16)),
                                        bytes.getFloat(at + 20)));
            }
            return elements;
        }

        @Override
        byte[] header(int count) {
            return Members.int32(count);
        }

        @Override
        byte[] encode(Element.Articulation part) {
            return ByteBuffer.allocate(HEADER + DATA)
                    .put(0, (byte) ARTICULATED)
                    .putInt(4, DATA)
                    .put(8, (byte) part.changes())
                    .putShort(10, (short) part.attachedTo())
                    .putInt(12, (int) part.part())
                    .put(16, (byte) part.metric())
                    .putFloat(20, part.value())
                    .array();
        }
    };

    private static final int ARTICULATED = 0;
    private static final int ATTACHED = 1;

    private final String attribute;

    ArrayFormat(String attribute) {
        this.attribute = attribute;
    }

    /** The attribute in which a class keeps its parts, if it has any. */
    static Optional<Attribute<?, ?>> attributeOf(ObjectClass<?, ?> type) {
        return Members.find(type, RPR_2.attribute).or(() -> Members.find(type, RPR_3.attribute));
    }

    static ArrayFormat of(Attribute<?, ?> attribute) {
        return attribute.name().equals(RPR_2.attribute) ? RPR_2 : RPR_3;
    }

    /** Bytes that are cut or corrupt are an IndexOutOfBoundsException. */
    public abstract List<Element> decode(ByteBuffer bytes);

    abstract byte[] header(int count);

    abstract byte[] encode(Element.Articulation part);

    public byte[] encode(List<Element> elements) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header(elements.size()));
        for (Element element : elements) {
            out.writeBytes(new byte[Wire.align(out.size(), Integer.BYTES) - out.size()]);
            out.writeBytes(
                    element instanceof Element.Other other
                            ? other.bytes().toArray()
                            : encode((Element.Articulation) element));
        }
        return out.toByteArray();
    }

    private static Element other(ByteBuffer bytes, int at, int size) {
        byte[] element = new byte[size];
        bytes.get(at, element);
        return new Element.Other(Bytes.copyOf(element));
    }
}
