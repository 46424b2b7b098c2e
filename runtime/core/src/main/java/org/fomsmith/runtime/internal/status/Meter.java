package org.fomsmith.runtime.internal.status;

import org.fomsmith.runtime.internal.port.MemberValues;

/** Counts the messages of one class. */
public final class Meter {
    private long sent;
    private long sentBytes;
    private long received;
    private long receivedBytes;

    public void countSent(MemberValues values) {
        sent++;
        sentBytes += values.bytes();
    }

    public void countReceived(MemberValues values) {
        received++;
        receivedBytes += values.bytes();
    }

    public Status.Traffic read() {
        return new Status.Traffic(sent, sentBytes, received, receivedBytes);
    }
}
