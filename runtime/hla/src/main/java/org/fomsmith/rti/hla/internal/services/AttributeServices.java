package org.fomsmith.rti.hla.internal.services;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Transfers;
import org.fomsmith.rti.hla.internal.callbacks.Replies;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/** Requests for values, and changes of ownership. A service on an object that the RTI has just removed does nothing. */
public final class AttributeServices {

    private final Transfers transfers;
    private final Api api;
    private final Senders senders;
    private final HandleRegistry handles;
    private final Answers answers;

    public AttributeServices(Api api, Transfers transfers, Senders senders, HandleRegistry handles, Answers answers) {
        this.api = api;
        this.transfers = transfers;
        this.senders = senders;
        this.handles = handles;
        this.answers = answers;
    }

    public void requestUpdate(KnownObject object, BitSet attributes) throws Refusal {
        if (object.isKnown()) {
            api.objects().requestUpdate(object.handle(), object.type().handlesOf(attributes));
        }
    }

    public void requestClassUpdate(int objectClass, BitSet attributes) throws Refusal {
        ClassHandles type = handles.objectClasses().get(objectClass);
        api.objects().requestClassUpdate(type.handle(), type.handlesOf(attributes));
    }

    public void acquire(KnownObject object, BitSet attributes, Bytes tag) throws Refusal {
        if (object.isKnown()) {
            transfers.acquire(object.handle(), object.type().handlesOf(attributes), tag.toArray());
            object.noteRequested(attributes);
        }
    }

    public void acquireIfAvailable(KnownObject object, BitSet attributes) throws Refusal {
        if (object.isKnown()) {
            transfers.acquireIfAvailable(object.handle(), object.type().handlesOf(attributes));
            if (transfers.areTheRtisOwn()) {
                object.noteTried(attributes);
            }
        }
    }

    public void offer(KnownObject object, BitSet attributes, Bytes tag) throws Refusal {
        if (object.isKnown()) {
            transfers.offer(object.handle(), object.type().handlesOf(attributes), tag.toArray());
        }
    }

    public void cancelOffer(KnownObject object, BitSet attributes) throws Refusal {
        if (object.isKnown()) {
            transfers.cancelOffer(object.handle(), object.type().handlesOf(attributes));
        }
    }

    public BitSet confirmOffer(KnownObject object, BitSet attributes, Bytes tag) throws Refusal {
        Set<Object> handedOver = object.isKnown()
                ? transfers.confirmOffer(object.handle(), object.type().handlesOf(attributes), tag.toArray())
                : Set.of();
        BitSet taken = object.type().numbersOf(handedOver);
        object.noteOwned(taken, false);
        return taken;
    }

    public void denyRelease(KnownObject object, BitSet attributes) throws Refusal {
        if (object.isKnown()) {
            transfers.denyRelease(object.handle(), object.type().handlesOf(attributes));
        }
    }

    /** An owner that has resigned since the answer has left the attribute free. */
    public Optional<String> ownerOf(KnownObject object, int attribute) throws Refusal {
        if (!object.isKnown()) {
            return Optional.empty();
        }
        Replies.Question question =
                new Replies.Question(object.handle(), object.type().member(attribute));
        Replies replies = answers.replies();
        replies.ask(question);
        api.objects().queryOwner(question.object(), question.attribute());
        answers.await("tell who owns \"" + object.name() + "\"", () -> replies.owner() != null || !object.isKnown());
        Replies.Owner owner = replies.owner();
        if (owner == null || owner.federate() == null) {
            return Optional.of(OwnershipPort.THE_RTI).filter(name -> owner != null && owner.isRti());
        }
        if (senders.hasResigned(owner.federate())) {
            return Optional.empty();
        }
        try {
            return Optional.of(senders.nameOf(api, owner.federate()).orElse("federate " + owner.federate()));
        } catch (Refusal hasResigned) {
            hasResigned.rethrowUnless(Refusal.Kind.NO_SUCH_FEDERATE);
            return Optional.empty();
        }
    }

    /** Cancels one attribute at a time, as a refusal for one would leave the others asked for. */
    public void cancelAcquisition(KnownObject object, BitSet attributes) throws Refusal {
        for (int attribute :
                object.openRequests().stream().filter(attributes::get).toArray()) {
            if (object.isKnown()) {
                cancel(object, attribute);
            }
        }
    }

    private void cancel(KnownObject object, int attribute) throws Refusal {
        BitSet one = new BitSet();
        one.set(attribute);
        object.noteWithdrawn(one);
        try {
            transfers.cancelAcquisition(object.handle(), object.type().handlesOf(one));
        } catch (Refusal overtaken) {
            overtaken.rethrowUnless(Refusal.Kind.REQUEST_ANSWERED, Refusal.Kind.NO_SUCH_OBJECT);
            // A grant, a denial or a removal is on its way, and is the answer.
            object.noteAnswered(one);
        }
    }

    /** Withdraws all requests, and waits for the RTI's answers. */
    public void cancelAllAcquisitions() throws Refusal {
        for (KnownObject object : handles.objects()) {
            cancelAndWait(object);
        }
    }

    /** Withdraws all requests for one object, and waits for the RTI's answers. */
    public void cancelAndWait(KnownObject object) throws Refusal {
        cancelAcquisition(object, object.openRequests());
        if (object.awaitsCancellation()) {
            awaitCancellation(object);
        }
    }

    /** This is part of resigning or deleting, which must go on whatever becomes of the wait. If it was needed, the RTI refuses the next call. */
    private void awaitCancellation(KnownObject object) throws Refusal {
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

    public void divest(KnownObject object, BitSet attributes) throws Refusal {
        if (object.isKnown()) {
            transfers.divest(object.handle(), object.type().handlesOf(attributes));
            object.noteOwned(attributes, false);
        }
    }

    public BitSet divestIfWanted(KnownObject object, BitSet attributes) throws Refusal {
        BitSet taken = object.type()
                .numbersOf(
                        object.isKnown()
                                ? transfers.divestIfWanted(
                                        object.handle(), object.type().handlesOf(attributes))
                                : Set.of());
        object.noteOwned(taken, false);
        return taken;
    }
}
