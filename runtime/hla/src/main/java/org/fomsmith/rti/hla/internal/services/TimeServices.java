package org.fomsmith.rti.hla.internal.services;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.Tagging;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** The time services. */
public final class TimeServices implements TimePort {
    private final Api api;
    private final TimeBounds bounds;
    private final Tagging tagging;
    private final LogicalTimes times;
    private final Calls calls;
    private final Answers answers;

    /** Without lookahead, a federate may send for the time of a grant only if it has asked through the services that end in Available. */
    private boolean withoutLookahead;
    /** Null until time is enabled. */
    private @Nullable Role enabled;

    public TimeServices(Api api, TimeBounds bounds, Tagging tagging, LogicalTimes times, Calls calls, Answers answers) {
        this.api = api;
        this.bounds = bounds;
        this.tagging = tagging;
        this.times = times;
        this.calls = calls;
        this.answers = answers;
    }

    @Override
    public long enable(Role role) {
        return calls.call("enable", "time management", () -> {
            enabled = role;
            withoutLookahead = role.lookahead() == 0;
            if (withoutLookahead) {
                bounds.checkTakesZeroLookahead();
            }
            Number time = times.type().time(0);
            if (role.seeksFederationTime() && bounds.tellsTimeOnlyToRegulators()) {
                // The RTI puts a regulator without lookahead at the time of the furthest constrained federate.
                time = regulate(times.type().shortestLookahead());
                api.time().disableRegulation();
            }
            if (role.isConstrained() || bounds.dropsTimestampsUnlessConstrained()) {
                api.time().enableConstraint();
                time = awaitEnabled("constrain this federate");
                if (!role.isConstrained()) {
                    bounds.receiveWithoutRequests();
                }
            }
            if (role.isRegulating()) {
                time = regulate(times.type().lookahead(role.lookahead(), role.step()));
                times.noteRegulating(time);
            }
            return times.toNanos(time);
        });
    }

    private Number regulate(Number lookahead) throws Refusal {
        api.time().enableRegulation(lookahead);
        return awaitEnabled("let this federate regulate");
    }

    private Number awaitEnabled(String what) throws Refusal {
        answers.await(what, answers.replies()::hasEnabled);
        return answers.replies().takeEnabled();
    }

    void save(SaveOutput out) {
        times.save(out);
        out.writeNullable(enabled, role -> {
            out.writeBoolean(role.isConstrained());
            out.writeLong(role.lookahead());
            out.writeLong(role.step());
        });
    }

    void restore(SaveInput in) throws Refusal {
        times.restore(in);
        enabled = in.readNullable(() -> new Role(in.readBoolean(), in.readLong(), in.readLong(), false));
        withoutLookahead = enabled != null && enabled.lookahead() == 0;
        if (enabled != null && enabled.isRegulating()) {
            // The type of time remembers it for the timestamps.
            times.type().lookahead(enabled.lookahead(), enabled.step());
        }
    }

    public boolean isRegulating() {
        return times.isRegulating();
    }

    /** The tag to send a message with, which has a time or none. */
    public byte[] tag(byte[] tag, long nanos) {
        return nanos != NONE && !isRegulating() ? tagging.withTime(tag, nanos) : tag;
    }

    /** The RTI's form of a message's time, or null where it has none. */
    public @Nullable Number timestamp(long nanos) throws Refusal {
        return nanos == NONE ? null : times.timestamp(nanos);
    }

    @Override
    public void request(long time) {
        calls.run("request", "time", () -> {
            bounds.beforeRequest();
            requestExactly(time);
        });
    }

    private void requestExactly(long time) throws Refusal {
        api.time().requestTime(times.type().time(time), withoutLookahead);
        times.noteRequest(time);
    }

    @Override
    public void requestNextMessage(long time) {
        calls.run("request", "the next message", () -> {
            bounds.beforeRequest();
            long safe = bounds.inPlaceOfNextMessage(time);
            if (safe != NONE) {
                requestExactly(safe);
                return;
            }
            api.time().requestNextMessage(times.type().time(time), withoutLookahead);
            times.noteRequest(time);
        });
    }

    @Override
    public long firstSafeStamp() {
        return calls.call("query", "the federation's time", bounds::firstSafeStamp);
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return bounds.keepsOrderOfEqualTimes();
    }

    @Override
    public long galt() {
        return calls.call("query", "GALT", bounds::galt);
    }

    @Override
    public long federationTime() {
        return calls.call("query", "the federation's time", bounds::federationTime);
    }
}
