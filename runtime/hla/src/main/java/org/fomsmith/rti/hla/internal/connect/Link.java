package org.fomsmith.rti.hla.internal.connect;

import java.time.Duration;
import java.util.Queue;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Transfers;
import org.fomsmith.rti.hla.internal.callbacks.Arrivals;
import org.fomsmith.rti.hla.internal.callbacks.Inbox;
import org.fomsmith.rti.hla.internal.callbacks.Replies;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.callbacks.SaveNews;
import org.fomsmith.rti.hla.internal.callbacks.ScopeNotices;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.rti.hla.internal.services.Answers;
import org.fomsmith.rti.hla.internal.services.AttributeServices;
import org.fomsmith.rti.hla.internal.services.Calls;
import org.fomsmith.rti.hla.internal.services.Declarations;
import org.fomsmith.rti.hla.internal.services.HandleFormat;
import org.fomsmith.rti.hla.internal.services.ObjectServices;
import org.fomsmith.rti.hla.internal.services.SaveServices;
import org.fomsmith.rti.hla.internal.services.SyncServices;
import org.fomsmith.rti.hla.internal.services.TimeBounds;
import org.fomsmith.rti.hla.internal.services.TimeServices;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.ResignAction;

/** One connection to the RTI, with the services on it. A join that has to be tried again gets a new one. */
record Link(
        Vendor vendor,
        HandleRegistry handles,
        LogicalTimes times,
        Arrivals arrivals,
        Inbox inbox,
        Roster roster,
        Declarations declarations,
        Answers answers,
        Calls calls,
        ScopeNotices scopes,
        ObjectServices objects,
        AttributeServices attributes,
        Transfers transfers,
        TimeServices time,
        PeerPort peers,
        SyncServices syncPoints,
        SavePort saves,
        SavedHandles savedHandles) {
    static Link open(Api api, Connector.Connection settings) throws Refusal {
        Vendor vendor = Product.all().stream()
                .flatMap(product -> product.adapt(api).stream())
                .findFirst()
                .orElseGet(() -> new StandardVendor(api));
        Link link = assemble(vendor, settings.timeout());
        api.federation().connect(settings.localSettings());
        return link;
    }

    private static Link assemble(Vendor vendor, Duration timeout) {
        Api api = vendor.api();
        Replies replies = new Replies();
        SaveNews saves = new SaveNews(api, vendor.saving());
        HandleRegistry handles = new HandleRegistry();
        LogicalTimes times = new LogicalTimes(api);
        Roster roster = new Roster(api, vendor.evoking(), vendor.managementFormat(), handles, times, saves);
        Arrivals arrivals = new Arrivals(api, vendor.tagging(), vendor.senders(), times);
        Inbox inbox = new Inbox(arrivals, handles, roster, replies, saves);
        Declarations declarations = new Declarations(api, vendor.declaring(), handles, roster);
        Answers answers = new Answers(vendor.evoking(), replies, saves, declarations::repair, timeout);
        Calls calls = new Calls(declarations, answers);
        api.gate().waitForSavesWith(start -> answers.rest("end a save or restore", start));
        Transfers transfers = vendor.transfers(api.federation().listen(inbox));
        TimeBounds bounds = vendor.timeBounds(times, roster, answers);
        TimeServices time = new TimeServices(api, bounds, vendor.tagging(), times, calls, answers);
        ScopeNotices scopes = new ScopeNotices(vendor.declaring().filtersOnlyValues(), handles, arrivals);
        return new Link(
                vendor,
                handles,
                times,
                arrivals,
                inbox,
                roster,
                declarations,
                answers,
                calls,
                scopes,
                new ObjectServices(api, vendor.declaring(), handles, answers),
                new AttributeServices(api, transfers, vendor.senders(), handles, answers),
                transfers,
                time,
                vendor.peers(roster, bounds, calls, answers),
                new SyncServices(api, vendor.senders(), calls),
                new SaveServices(api, vendor.saving()::checkHasSaves, calls, answers),
                new HandleFormat(api, handles, declarations, time, roster, arrivals, calls, scopes));
    }

    Api api() {
        return vendor.api();
    }

    void joinAs(Membership membership) {
        times.joinAs(membership);
        roster.joinAs(membership);
        syncPoints.joinAs(membership);
    }

    /** Moves what has arrived into the queue. A callback from another thread must not overtake the messages that were queued before it. */
    void poll(Queue<Callback> queue) throws Refusal {
        int fromOtherThreads = arrivals.countFromOtherThreads();
        if (!answers.saves().isUnderWay()) {
            answers.saves().betweenCalls(() -> {
                transfers.poll(answers.taking());
                return this;
            });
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

    void delete(KnownObject object, byte[] tag, long nanos) throws Refusal {
        if (nanos != TimePort.NONE) {
            // The object exists until that time, and an open request would keep its class from being unpublished.
            attributes.cancelAndWait(object);
        }
        objects.delete(object, time.tag(tag, nanos), time.timestamp(nanos));
    }

    void resign(ResignAction action) throws Refusal {
        if (answers.saves().isUnderWay()) {
            // The RTI takes no other call now.
            answers.saves().declineOnLeaving();
            api().federation().resign(action);
            return;
        }
        boolean deletesItself =
                Resignations.deletesObjects(action) && !vendor.joining().deletesOnResign();
        if (deletesItself) {
            objects.deleteOwn();
        }
        // Each peer would delete the objects again at once, ahead of the messages that wait there for their time.
        ResignAction rest =
                deletesItself && time.isRegulating() ? ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES : action;
        if (rest == ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES || api().edition() == Edition.HLA_13) {
            // The runtime relies on this action, which is refused while a request for attributes is open.
            // HLA 1.3 has none that cancels.
            attributes.cancelAllAcquisitions();
        }
        api().federation().resign(rest);
    }
}
