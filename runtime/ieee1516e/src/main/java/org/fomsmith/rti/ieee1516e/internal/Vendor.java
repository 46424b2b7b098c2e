package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.FederateHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Where one RTI departs from the standard. Each default is what the standard says. */
class Vendor {
    /** A call on the RTI. */
    interface Service<T> {
        T call() throws RTIexception;
    }

    /** The longest that one poll goes on taking callbacks, however many keep arriving. */
    static final Duration LONGEST_POLL = Duration.ofMillis(100);

    final RTIambassador rti;

    Vendor(RTIambassador rti) {
        this.rti = rti;
    }

    /** Runs the creation and joining of a federation. */
    <T> T whileJoining(Duration timeout, Service<T> join) throws RTIexception {
        return join.call();
    }

    /** Whether a join that failed in this way may succeed on a new connection. */
    boolean isPassing(RTIexception joinFailure) {
        return false;
    }

    /** Whether a declaration adds to the earlier ones for its class, and attributes can be withdrawn singly. */
    boolean declarationsAdd() {
        return true;
    }

    /** Whether the RTI has forgotten this federate's declarations since the last time that this was asked. */
    boolean lostDeclarations() {
        return false;
    }

    /** Whether a reserved name stays reserved until it is released. */
    boolean keepsReservations() {
        return true;
    }

    /** Whether resigning with an action that deletes objects reliably deletes them for everyone. */
    boolean deletesOnResign() {
        return true;
    }

    /** Whether subscribing discovers objects whose deletion is still waiting to be evoked, and never removes them. */
    boolean discoversDeletedObjects() {
        return false;
    }

    /** The services for ownership, which answer to the given ambassador. This is asked once, before the join. */
    Transfers transfers(NullFederateAmbassador callbacks) {
        return new StandardTransfers(rti);
    }

    /** The name of a federate that the RTI no longer knows, where that can be had. */
    @Nullable
    String nameOfResigned(FederateHandle federate) {
        return null;
    }

    /** Whether supplemental information names the sender, given what its own hasProducingFederate() says. */
    boolean tellsSender(boolean claimed) {
        return claimed;
    }

    /** Why the connection is of no more use, where the RTI does not say that through a callback. */
    @Nullable
    String fault() {
        return null;
    }

    /** Whether one sender's messages of one timestamp are known to arrive as they were sent. */
    boolean keepsOrderOfEqualTimes() {
        return false;
    }

    /** Whether queryGALT works. */
    boolean hasGalt() {
        return true;
    }

    /** Where there is no GALT: the time that the grants of a federate which does not regulate stay below, or {@link TimePort#NONE}. */
    long grantBound() {
        return TimePort.NONE;
    }

    /** Whether each federate works out by itself where a new regulator starts, so that they can disagree. */
    boolean admitsRegulatorsLocally() {
        return false;
    }

    /** Whether the services of data distribution management work. */
    boolean hasRegions() {
        return true;
    }

    /** Whether the management objects report a federate's name and regulation. If not, they report its last request for time. */
    boolean hasStandardManagementObjects() {
        return true;
    }

    /** The federate that a management object is of, where its instance name tells. */
    @Nullable
    String federateNameIn(String instanceName) {
        return null;
    }

    /** Whether a federate gets timestamps only while the RTI takes it to be constrained. */
    boolean dropsTimestampsUnlessConstrained() {
        return false;
    }

    /** Whether the timestamps of a federate that does not regulate have to travel as {@link PorticoTags} lays down. */
    boolean carriesTimeInTags() {
        return false;
    }

    /** Refuses a tag that would not arrive as it is. */
    void checkTag(Bytes tag) {}

    /** Called once the RTI has constrained this federate, with whether it is going to request time. */
    void prepareTimestampOrder(boolean requestsTime) {}

    /** Waits for a callback, and may take it. */
    void await(Duration longest) throws RTIexception {
        rti.evokeCallback(Nanos.toSeconds(longest.toNanos()));
    }

    /** Takes the callbacks that are waiting. The repair redeclares whatever {@link #lostDeclarations} reports. */
    void evoke(Service<?> repair) throws RTIexception {
        rti.evokeMultipleCallbacks(0, LONGEST_POLL.toMillis() / 1000.0);
    }

    void disconnect() throws RTIexception {
        rti.disconnect();
    }
}
