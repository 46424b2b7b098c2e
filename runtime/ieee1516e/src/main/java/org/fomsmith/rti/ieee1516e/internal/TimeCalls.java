package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.LogicalTime;
import hla.rti1516e.LogicalTimeFactory;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.TimeQueryReturn;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.time.HLAfloat64Time;
import hla.rti1516e.time.HLAfloat64TimeFactory;
import hla.rti1516e.time.HLAinteger64Time;
import hla.rti1516e.time.HLAinteger64TimeFactory;
import java.util.Optional;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.TimeApi;
import org.jspecify.annotations.Nullable;

/** The time services, and the RTI's form of times. */
final class TimeCalls implements TimeApi {
    private final RTIambassador rti;
    private final Gate gate;
    private @Nullable LogicalTimeFactory<?, ?> factory;

    TimeCalls(RTIambassador rti, Gate gate) {
        this.rti = rti;
        this.gate = gate;
    }

    /** Null for none, and for a time of another type than the standard's two. */
    static @Nullable Number numberOf(@Nullable LogicalTime<?, ?> time) {
        if (time instanceof HLAfloat64Time seconds) {
            return seconds.getValue();
        }
        return time instanceof HLAinteger64Time count ? count.getValue() : null;
    }

    private LogicalTimeFactory<?, ?> factory() throws RTIexception {
        if (factory == null) {
            factory = rti.getTimeFactory();
        }
        return factory;
    }

    LogicalTime<?, ?> of(Number time) throws RTIexception {
        return factory() instanceof HLAfloat64TimeFactory floats
                ? floats.makeTime(time.doubleValue())
                : ((HLAinteger64TimeFactory) factory()).makeTime(time.longValue());
    }

    @Override
    public String typeName() throws Refusal {
        LogicalTimeFactory<?, ?> type = gate.call(this::factory);
        return type instanceof HLAfloat64TimeFactory
                ? FLOAT_TIME
                : type instanceof HLAinteger64TimeFactory ? INTEGER_TIME : type.getName();
    }

    @Override
    public void enableRegulation(Number lookahead) throws Refusal {
        gate.run(() -> rti.enableTimeRegulation(
                factory() instanceof HLAfloat64TimeFactory floats
                        ? floats.makeInterval(lookahead.doubleValue())
                        : ((HLAinteger64TimeFactory) factory()).makeInterval(lookahead.longValue())));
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
        gate.run(available ? () -> rti.nextMessageRequestAvailable(of(time)) : () -> rti.nextMessageRequest(of(time)));
    }

    @Override
    public Optional<Number> galt() throws Refusal {
        TimeQueryReturn answer = gate.call(rti::queryGALT);
        return answer.timeIsValid ? Optional.ofNullable(numberOf(answer.time)) : Optional.empty();
    }
}
