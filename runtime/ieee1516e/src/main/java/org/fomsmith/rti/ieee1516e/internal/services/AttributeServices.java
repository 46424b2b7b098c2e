package org.fomsmith.rti.ieee1516e.internal.services;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.AttributeAcquisitionWasNotRequested;
import hla.rti1516e.exceptions.AttributeAlreadyOwned;
import hla.rti1516e.exceptions.FederateHandleNotKnown;
import hla.rti1516e.exceptions.InvalidFederateHandle;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Replies;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.Handles;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/** Requests for values, and changes of ownership. A service on an object that the RTI has just removed does nothing. */
public final class AttributeServices {
    private static final byte[] NO_TAG = {};

    private final Transfers transfers;
    private final RTIambassador rti;
    private final HandleRegistry handles;
    private final Answers answers;

    public AttributeServices(RTIambassador rti, Transfers transfers, HandleRegistry handles, Answers answers) {
        this.rti = rti;
        this.transfers = transfers;
        this.handles = handles;
        this.answers = answers;
    }

    public void requestUpdate(KnownObject object, BitSet attributes) throws RTIexception {
        if (object.isKnown()) {
            rti.requestAttributeValueUpdate(object.handle(), Handles.of(rti, object.type(), attributes), NO_TAG);
        }
    }

    public void requestClassUpdate(int objectClass, BitSet attributes) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                handles.objectClasses().get(objectClass);
        rti.requestAttributeValueUpdate(type.handle(), Handles.of(rti, type, attributes), NO_TAG);
    }

    public void acquire(KnownObject object, BitSet attributes, Bytes tag) throws RTIexception {
        if (object.isKnown()) {
            transfers.acquire(object.handle(), Handles.of(rti, object.type(), attributes), tag.toArray());
            object.noteRequested(attributes);
        }
    }

    public void acquireIfAvailable(KnownObject object, BitSet attributes) throws RTIexception {
        if (object.isKnown()) {
            transfers.acquireIfAvailable(object.handle(), Handles.of(rti, object.type(), attributes));
            if (transfers.areTheRtisOwn()) {
                object.noteTried(attributes);
            }
        }
    }

    public void offer(KnownObject object, BitSet attributes, Bytes tag) throws RTIexception {
        if (object.isKnown()) {
            transfers.offer(object.handle(), Handles.of(rti, object.type(), attributes), tag.toArray());
        }
    }

    public void cancelOffer(KnownObject object, BitSet attributes) throws RTIexception {
        if (object.isKnown()) {
            transfers.cancelOffer(object.handle(), Handles.of(rti, object.type(), attributes));
        }
    }

    public BitSet confirmOffer(KnownObject object, BitSet attributes, Bytes tag) throws RTIexception {
        Set<AttributeHandle> handedOver = object.isKnown()
                ? transfers.confirmOffer(object.handle(), Handles.of(rti, object.type(), attributes), tag.toArray())
                : Set.of();
        BitSet taken = object.type().numbersOf(handedOver);
        object.noteOwned(taken, false);
        return taken;
    }

    public void denyRelease(KnownObject object, BitSet attributes) throws RTIexception {
        if (object.isKnown()) {
            transfers.denyRelease(object.handle(), Handles.of(rti, object.type(), attributes));
        }
    }

    /** An owner that has resigned since the answer has left the attribute free. */
    public Optional<String> ownerOf(KnownObject object, int attribute) throws RTIexception {
        if (!object.isKnown()) {
            return Optional.empty();
        }
        Replies.Question question =
                new Replies.Question(object.handle(), object.type().member(attribute));
        Replies replies = answers.replies();
        replies.ask(question);
        rti.queryAttributeOwnership(question.object(), question.attribute());
        answers.await("tell who owns \"" + object.name() + "\"", () -> replies.owner() != null || !object.isKnown());
        Replies.Owner owner = replies.owner();
        if (owner == null || owner.federate() == null) {
            return Optional.of(OwnershipPort.THE_RTI).filter(name -> owner != null && owner.isRti());
        }
        try {
            return Optional.of(rti.getFederateName(owner.federate()));
        } catch (FederateHandleNotKnown | InvalidFederateHandle hasResigned) {
            return Optional.empty();
        }
    }

    /** Cancels one attribute at a time, as a refusal for one would leave the others asked for. */
    public void cancelAcquisition(KnownObject object, BitSet attributes) throws RTIexception {
        for (int attribute :
                object.openRequests().stream().filter(attributes::get).toArray()) {
            if (object.isKnown()) {
                cancel(object, attribute);
            }
        }
    }

    private void cancel(KnownObject object, int attribute) throws RTIexception {
        BitSet one = new BitSet();
        one.set(attribute);
        object.noteWithdrawn(one);
        try {
            transfers.cancelAcquisition(object.handle(), Handles.of(rti, object.type(), one));
        } catch (AttributeAlreadyOwned | AttributeAcquisitionWasNotRequested | ObjectInstanceNotKnown overtaken) {
            // A grant, a denial or a removal is on its way, and is the answer.
            object.noteAnswered(one);
        }
    }

    /** Withdraws all requests, and waits for the RTI's answers. */
    public void cancelAllAcquisitions() throws RTIexception {
        for (KnownObject object : handles.objects()) {
            cancelAndWait(object);
        }
    }

    /** Withdraws all requests for one object, and waits for the RTI's answers. */
    public void cancelAndWait(KnownObject object) throws RTIexception {
        cancelAcquisition(object, object.openRequests());
        if (object.awaitsCancellation()) {
            awaitCancellation(object);
        }
    }

    /** This is part of resigning or deleting, which must go on whatever becomes of the wait. If it was needed, the RTI refuses the next call. */
    private void awaitCancellation(KnownObject object) throws RTIexception {
        boolean interrupted = Thread.interrupted();
        try {
            answers.await(
                    "withdraw a request for attributes of \"" + object.name() + "\"",
                    () -> !object.awaitsCancellation() || !object.isKnown());
        } catch (RtiException e) {
            LOG.log(System.Logger.Level.WARNING, e.getMessage());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public void divest(KnownObject object, BitSet attributes) throws RTIexception {
        if (object.isKnown()) {
            transfers.divest(object.handle(), Handles.of(rti, object.type(), attributes));
            object.noteOwned(attributes, false);
        }
    }

    public BitSet divestIfWanted(KnownObject object, BitSet attributes) throws RTIexception {
        BitSet taken = object.type()
                .numbersOf(
                        object.isKnown()
                                ? transfers.divestIfWanted(object.handle(), Handles.of(rti, object.type(), attributes))
                                : Set.of());
        object.noteOwned(taken, false);
        return taken;
    }
}
