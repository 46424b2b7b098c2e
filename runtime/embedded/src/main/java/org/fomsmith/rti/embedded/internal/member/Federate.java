package org.fomsmith.rti.embedded.internal.member;

import java.util.Arrays;
import java.util.function.Consumer;
import org.fomsmith.rti.embedded.internal.fom.Delivery;
import org.fomsmith.rti.embedded.internal.fom.Switches;
import org.fomsmith.rti.embedded.internal.mail.Mailbox;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A joined federate as the RTI sees it. Its execution's lock guards it. */
public final class Federate {
    /** How one message travels. */
    public enum Way {
        RELIABLE,
        IMPAIRED,
        IN_TIME_ORDER
    }

    private final String name;

    /** What is the same in every message that it sends: its name, where the FOM lets the RTI tell that. */
    private final @Nullable String conveyedName;

    private final Network network;
    private final Mailbox inbox;
    private final Timeline timeline;
    private final Declarations objectClasses = new Declarations();
    private final Declarations interactionClasses = new Declarations();
    private ResignAction automaticResign;
    private boolean silenced;
    private volatile @Nullable String fault;
    private Envelope lastEnvelope = Envelope.BLANK;
    private byte @Nullable [] lastTag;

    public Federate(Membership membership, Switches switches, Timeline.Shared time, Consumer<Federate> onOverflow) {
        this.name = membership.federateName();
        this.conveyedName = switches.conveysSender() ? name : null;
        this.automaticResign = switches.automaticResign();
        this.network = time.network();
        this.inbox = new Mailbox(name, network, () -> onOverflow.accept(this));
        this.timeline = new Timeline(membership, inbox, time);
    }

    public String name() {
        return name;
    }

    public Mailbox inbox() {
        return inbox;
    }

    public Timeline timeline() {
        return timeline;
    }

    public Declarations objectClasses() {
        return objectClasses;
    }

    public Declarations interactionClasses() {
        return interactionClasses;
    }

    /** What becomes of its objects if it crashes. */
    public ResignAction automaticResign() {
        return automaticResign;
    }

    public void setAutomaticResign(ResignAction action) {
        automaticResign = action;
    }

    /** Whether its updates and interactions are dropped. */
    public boolean isSilenced() {
        return silenced;
    }

    public void setSilenced(boolean isSilenced) {
        silenced = isSilenced;
    }

    public void loseConnection(String reason) {
        fault = reason;
    }

    public boolean isConnected() {
        return fault == null;
    }

    public void checkConnected() {
        if (fault != null) {
            throw new RtiException(
                    RtiException.Reason.CONNECTION_LOST, "The connection of \"" + name + "\" is lost: " + fault, null);
        }
    }

    public Envelope envelope(byte[] tag, long time) {
        timeline.checkStamp(time);
        if (time != lastEnvelope.time() || !Arrays.equals(tag, lastTag)) {
            lastEnvelope = new Envelope(Bytes.copyOf(tag, 0, tag.length), conveyedName, time);
            lastTag = tag;
        }
        return lastEnvelope;
    }

    public Way wayOf(Delivery delivery, Envelope envelope) {
        if (delivery.timestampOrder() && timeline.orders(envelope.time())) {
            return Way.IN_TIME_ORDER;
        }
        return delivery.bestEffort() && network.isImpaired() ? Way.IMPAIRED : Way.RELIABLE;
    }

    /** Whether it waits for its next message, and this one has a regulator's timestamp but will not count as one. */
    public boolean missesAsEvent(Federate sender, Way way, Envelope envelope) {
        return way != Way.IN_TIME_ORDER && timeline.awaitsMessage() && sender.timeline.orders(envelope.time());
    }

    public void receive(Federate sender, Way way, Envelope envelope, Callback message) {
        if (way == Way.IMPAIRED) {
            inbox.addBestEffort(sender.inbox, message);
        } else if (way == Way.IN_TIME_ORDER && timeline.isConstrained()) {
            timeline.hold(envelope.time(), sender.name, message);
        } else {
            inbox.add(sender.inbox, message);
        }
    }
}
