package org.fomsmith.runtime.internal.port;

import java.util.Arrays;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The encoded attributes or parameters of one message, each under its member's number. */
public final class MemberValues {
    private int[] members;
    private byte[][] values;
    private int size;

    /** It grows beyond the capacity if need be. */
    public MemberValues(int capacity) {
        this.members = new int[capacity];
        this.values = new byte[capacity][];
    }

    public void add(int member, byte[] value) {
        if (size == members.length) {
            members = Arrays.copyOf(members, 2 * size + 2);
            values = Arrays.copyOf(values, 2 * size + 2);
        }
        members[size] = member;
        values[size++] = value;
    }

    /** Gives a member that has been added another value. */
    public void replace(int member, byte[] value) {
        int position = 0;
        while (members[position] != member) {
            position++;
        }
        values[position] = value;
    }

    public int size() {
        return size;
    }

    public int member(int position) {
        return members[position];
    }

    public byte[] value(int position) {
        return values[position];
    }

    /** Takes a member's number and its bytes. */
    public interface Visitor {
        void accept(int member, byte[] value);
    }

    public void forEach(Visitor visitor) {
        for (int i = 0; i < size; i++) {
            visitor.accept(members[i], values[i]);
        }
    }

    public long bytes() {
        long bytes = 0;
        for (int i = 0; i < size; i++) {
            bytes += values[i].length;
        }
        return bytes;
    }

    public void save(SaveOutput out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeInt(members[i]);
            out.writeBytes(values[i]);
        }
    }

    public static MemberValues read(SaveInput in) {
        MemberValues read = new MemberValues(1);
        in.readEach(() -> read.add(in.readInt(), in.readBytes()));
        return read;
    }
}
