package org.fomsmith.rti.ieee1516e.internal.connect;

import hla.rti1516e.CallbackModel;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.Queue;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Arrivals;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Audience;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Inbox;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Replies;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.callbacks.SaveNews;
import org.fomsmith.rti.ieee1516e.internal.callbacks.StandardEvoking;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownObject;
import org.fomsmith.rti.ieee1516e.internal.handles.LogicalTimes;
import org.fomsmith.rti.ieee1516e.internal.services.Answers;
import org.fomsmith.rti.ieee1516e.internal.services.AttributeServices;
import org.fomsmith.rti.ieee1516e.internal.services.Calls;
import org.fomsmith.rti.ieee1516e.internal.services.Declarations;
import org.fomsmith.rti.ieee1516e.internal.services.HandleFormat;
import org.fomsmith.rti.ieee1516e.internal.services.ObjectServices;
import org.fomsmith.rti.ieee1516e.internal.services.SaveServices;
import org.fomsmith.rti.ieee1516e.internal.services.SyncServices;
import org.fomsmith.rti.ieee1516e.internal.services.TimeBounds;
import org.fomsmith.rti.ieee1516e.internal.services.TimeServices;
import org.fomsmith.rti.ieee1516e.internal.services.Transfers;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.port.TimePort;

/** One connection to the RTI, with the services on it. A join that has to be tried again gets a new one. */
record Link(
        Vendor vendor,
        HandleRegistry handles,
        LogicalTimes times,
        Arrivals arrivals,
        Inbox inbox,
        Audience audience,
        Roster roster,
        Declarations declarations,
        Answers answers,
        Calls calls,
        ObjectServices objects,
        AttributeServices attributes,
        Transfers transfers,
        TimeServices time,
        PeerPort peers,
        SyncServices syncPoints,
        SavePort saves,
        SavedHandles savedHandles) {
    static Link open(RtiFactory factory, Connector.Connection settings) throws RTIexception {
        RTIambassador bare = factory.getRtiAmbassador();
        Replies replies = new Replies();
        SaveNews saves = new SaveNews(bare);
        Vendor vendor = Product.all().stream()
                .flatMap(product -> product.adapt(factory, bare).stream())
                .findFirst()
                .orElseGet(() -> new StandardVendor(RetryAfterSave.around(
                        bare,
                        new Answers(new StandardEvoking(bare), replies, saves, () -> false, settings.timeout()))));
        Link link = assemble(vendor, replies, saves, settings.timeout());
        if (settings.localSettings().isEmpty()) {
            link.rti().connect(link.audience.asAmbassador(), CallbackModel.HLA_EVOKED);
        } else {
            link.rti().connect(link.audience.asAmbassador(), CallbackModel.HLA_EVOKED, settings.localSettings());
        }
        return link;
    }

    private static Link assemble(Vendor vendor, Replies replies, SaveNews saves, Duration timeout) {
        RTIambassador rti = vendor.rti();
        HandleRegistry handles = new HandleRegistry();
        LogicalTimes times = new LogicalTimes(rti);
        Roster roster = new Roster(rti, vendor.evoking(), vendor.managementFormat(), handles, times, saves);
        Arrivals arrivals = new Arrivals(rti, vendor.tagging(), vendor.senders(), times);
        Inbox inbox = new Inbox(arrivals, handles, roster, replies, saves);
        Declarations declarations = new Declarations(rti, vendor.declaring(), handles, roster);
        Answers answers = new Answers(vendor.evoking(), replies, saves, declarations::repair, timeout);
        Calls calls = new Calls(declarations, answers);
        Audience audience = new Audience(inbox);
        Transfers transfers = vendor.transfers(audience.asAmbassador());
        TimeBounds bounds = vendor.timeBounds(times, roster, answers);
        TimeServices time = new TimeServices(rti, bounds, vendor.tagging(), times, calls, answers);
        return new Link(
                vendor,
                handles,
                times,
                arrivals,
                inbox,
                audience,
                roster,
                declarations,
                answers,
                calls,
                new ObjectServices(rti, vendor.declaring(), handles, answers),
                new AttributeServices(rti, transfers, handles, answers),
                transfers,
                time,
                vendor.peers(roster, bounds, calls, answers),
                new SyncServices(rti, vendor.senders(), calls),
                new SaveServices(rti, vendor::checkHasSaves, calls, answers),
                new HandleFormat(rti, handles, declarations, time, roster, arrivals, calls));
    }

    RTIambassador rti() {
        return vendor.rti();
    }

    void joinAs(Membership membership) {
        times.joinAs(membership);
        roster.joinAs(membership);
        syncPoints.joinAs(membership);
    }

    /** Moves what has arrived into the queue. A callback from another thread must not overtake the messages that were queued before it. */
    void poll(Queue<Callback> queue) throws RTIexception {
        int fromOtherThreads = arrivals.countFromOtherThreads();
        if (!answers.saves().isUnderWay()) {
            transfers.poll(answers.taking());
        }
        if (arrivals.countFromOtherThreads() > fromOtherThreads) {
            fromOtherThreads = arrivals.countFromOtherThreads();
            answers.take();
        }
        arrivals.takeFromOtherThreads(fromOtherThreads);
        arrivals.drainTo(queue);
        syncPoints.passUninvited(queue);
        if (!answers.saves().isUnderWay()) {
            objects.forgetOutOfScope(queue);
        }
    }

    void delete(KnownObject object, byte[] tag, long nanos) throws RTIexception {
        if (nanos != TimePort.NONE) {
            // The object exists until that time, and an open request would keep its class from being unpublished.
            attributes.cancelAndWait(object);
        }
        objects.delete(object, time.tag(tag, nanos), time.timestamp(nanos));
    }

    void resign(org.fomsmith.runtime.rti.ResignAction action) throws RTIexception {
        boolean deletesItself =
                Resignations.deletesObjects(action) && !vendor.joining().deletesOnResign();
        if (deletesItself) {
            objects.deleteOwn();
        }
        // Each peer would delete the objects again at once, ahead of the messages that wait there for their time.
        hla.rti1516e.ResignAction rest = deletesItself && time.isRegulating()
                ? hla.rti1516e.ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES
                : hla.rti1516e.ResignAction.valueOf(action.name());
        if (rest == hla.rti1516e.ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES) {
            // The runtime relies on this action, which is refused while a request for attributes is open.
            attributes.cancelAllAcquisitions();
        }
        rti().resignFederationExecution(rest);
    }
}
