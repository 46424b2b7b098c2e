package org.fomsmith.runtime.internal.port;

/** The encoded attributes or parameters of one message, each under its member's number. */
public final class MemberValues {
    private final int[] members;
    private final byte[][] values;
    private int size;

    public MemberValues(int capacity) {
        this.members = new int[capacity];
        this.values = new byte[capacity][];
    }

    public void add(int member, byte[] value) {
        members[size] = member;
        values[size++] = value;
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
}
