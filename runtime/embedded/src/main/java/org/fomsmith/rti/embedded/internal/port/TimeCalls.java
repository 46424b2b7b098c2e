package org.fomsmith.rti.embedded.internal.port;

import org.fomsmith.rti.embedded.internal.federation.Seat;
import org.fomsmith.rti.embedded.internal.member.Timeline;
import org.fomsmith.runtime.internal.port.TimePort;

/** The time services of one federate. */
record TimeCalls(Seat seat) implements TimePort {
    private Timeline timeline() {
        return seat.federate().timeline();
    }

    @Override
    public long enable(Role role) {
        return seat.call(() -> timeline().enable(role));
    }

    @Override
    public void request(long time) {
        ask(time, false);
    }

    @Override
    public void requestNextMessage(long time) {
        ask(time, true);
    }

    private void ask(long time, boolean orNextMessage) {
        seat.run(() -> {
            timeline().request(time, orNextMessage);
            seat.execution().grantTime();
        });
    }

    @Override
    public long firstSafeStamp() {
        return NONE;
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return seat.execution().network().unkindness() == null;
    }

    @Override
    public long galt() {
        return seat.query(timeline()::galt);
    }

    @Override
    public long federationTime() {
        return seat.query(timeline()::federationTime);
    }
}
