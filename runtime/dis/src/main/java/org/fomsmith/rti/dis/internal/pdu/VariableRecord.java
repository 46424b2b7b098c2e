package org.fomsmith.rti.dis.internal.pdu;

import edu.nps.moves.dis.ArticulationParameter;
import java.nio.ByteBuffer;

/** A part or another variable record, as its bytes. Open-DIS's own class reads only some kinds. */
@SuppressWarnings("serial") // It is never serialized.
public final class VariableRecord extends ArticulationParameter {
    public static final int SIZE = 16;

    private final byte[] bytes = new byte[SIZE];

    public VariableRecord(ByteBuffer source) {
        source.get(bytes);
    }

    public ByteBuffer bytes() {
        return ByteBuffer.wrap(bytes.clone());
    }

    @Override
    public int getMarshalledSize() {
        return SIZE;
    }

    @Override
    public void marshal(ByteBuffer buffer) {
        buffer.put(bytes);
    }
}
