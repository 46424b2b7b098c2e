package org.fomsmith.rti.hla13.internal;

import hla.rti.LogicalTime;
import hla.rti.RTIambassador;
import hla.rti.RTIexception;
import java.lang.reflect.Constructor;
import java.util.Optional;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.TimeApi;
import org.fomsmith.runtime.codec.Wire;
import org.jspecify.annotations.Nullable;

/**
 * The time services. HLA 1.3 has no standard class of time, and some RTIs take only their own. So times are made of the class that the RTI
 * gives for this federate's, which must hold a double of seconds.
 */
final class TimeCalls implements TimeApi {
    private static final double PROBE = 1.5;

    private final RTIambassador rti;
    private final Gate gate;
    private @Nullable Constructor<? extends LogicalTime> times;

    TimeCalls(RTIambassador rti, Gate gate) {
        this.rti = rti;
        this.gate = gate;
    }

    static double secondsOf(LogicalTime time) {
        byte[] bytes = new byte[Math.max(time.encodedLength(), Double.BYTES)];
        time.encode(bytes, 0);
        return Wire.getFloat64BE(bytes, 0);
    }

    LogicalTime of(Number time) throws ReflectiveOperationException, RTIexception {
        if (times == null) {
            times = rti.queryFederateTime().getClass().getConstructor(double.class);
        }
        return times.newInstance(time.doubleValue());
    }

    @Override
    public String typeName() throws Refusal {
        return gate.call(() -> {
            String own = rti.queryFederateTime().getClass().getName();
            try {
                return secondsOf(of(PROBE)) == PROBE ? FLOAT_TIME : own;
            } catch (NoSuchMethodException takesNoDouble) {
                return own;
            }
        });
    }

    @Override
    public void enableRegulation(Number lookahead) throws Refusal {
        gate.run(() -> rti.enableTimeRegulation(
                rti.queryFederateTime(),
                rti.queryLookahead().getClass().getConstructor(double.class).newInstance(lookahead.doubleValue())));
    }

    @Override
    public void disableRegulation() throws Refusal {
        gate.run(rti::disableTimeRegulation);
    }

    @Override
    public void enableConstraint() throws Refusal {
        gate.run(rti::enableAsynchronousDelivery);
        gate.run(rti::enableTimeConstrained);
    }

    @Override
    public void requestTime(Number time, boolean available) throws Refusal {
        gate.run(available ? () -> rti.timeAdvanceRequestAvailable(of(time)) : () -> rti.timeAdvanceRequest(of(time)));
    }

    @Override
    public void requestNextMessage(Number time, boolean available) throws Refusal {
        gate.run(available ? () -> rti.nextEventRequestAvailable(of(time)) : () -> rti.nextEventRequest(of(time)));
    }

    @Override
    public Optional<Number> galt() throws Refusal {
        LogicalTime bound = gate.call(rti::queryLBTS);
        return bound.isFinal() ? Optional.empty() : Optional.of(secondsOf(bound));
    }
}
