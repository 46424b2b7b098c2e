package org.fomsmith.rti.hla.internal.connect;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.lang.System.Logger.Level;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.runtime.internal.port.AssumedClasses;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SwitchTables;
import org.fomsmith.runtime.rti.RtiException;

/** Opens a connection and gets it into a federation, trying again where a failure may pass. */
final class Joiner {
    private static final int ATTEMPTS = 3;

    private final Service<Api> ambassadors;
    private final Connector.Connection settings;
    private Link link;

    Joiner(Service<Api> ambassadors, Connector.Connection settings) throws Refusal {
        this.ambassadors = ambassadors;
        this.settings = settings;
        this.link = Link.open(ambassadors.call(), settings);
    }

    /** The connection that is in use now. */
    Link link() {
        return link;
    }

    /** Tells whether the federation had to be created. */
    boolean join(Membership membership, boolean create) throws Refusal {
        for (int attempt = 1; ; attempt++) {
            try {
                link.joinAs(membership);
                return link.vendor()
                        .joining()
                        .whileJoining(settings.timeout(), () -> createAndJoin(membership, create));
            } catch (Refusal e) {
                prepareRetry(e, membership, create, attempt == ATTEMPTS);
            }
        }
    }

    private void prepareRetry(Refusal e, Membership membership, boolean create, boolean wasLast) throws Refusal {
        if (e.is(Refusal.Kind.FEDERATE_NAME_IN_USE)) {
            throw membership.nameInUse();
        }
        if (e.is(Refusal.Kind.INCONSISTENT_FOM)) {
            throw new RtiException(
                    "The FOM modules do not agree with each other or with the federation: "
                            + e.original().getMessage()
                            + ". To use a running federation's FOM as it is, join with fomModules(List.of()).",
                    e.original());
        }
        // Where this federate creates, the last member has just destroyed the federation between the two calls.
        boolean isGone = e.is(Refusal.Kind.NO_SUCH_FEDERATION);
        if (!create && (isGone || link.vendor().joining().meansNoFederation(e))) {
            throw membership.noSuchFederation();
        }
        if (wasLast || !(isGone || link.vendor().joining().isTransient(e))) {
            throw e;
        }
        if (!isGone) {
            LOG.log(
                    Level.WARNING,
                    () -> "Joining \"" + membership.federation() + "\" failed and is tried again: " + e.original());
            reconnect();
        }
    }

    private boolean createAndJoin(Membership membership, boolean create) throws Refusal {
        boolean created = create && create(membership);
        if (created || membership.modules().isEmpty()) {
            link.api().federation().join(membership, List.of());
            return created;
        }
        List<HandedModule> modules = SwitchTables.forJoining(membership.modules());
        try {
            link.api().federation().join(membership, adapted(modules));
        } catch (Refusal refusal) {
            refusal.rethrowUnless(Refusal.Kind.INCONSISTENT_FOM);
            link.api()
                    .federation()
                    .join(
                            membership,
                            adapted(AssumedClasses.asScaffolding(modules).orElseThrow(() -> refusal)));
        }
        return false;
    }

    /** Tells whether the federation was not there yet. */
    private boolean create(Membership membership) throws Refusal {
        try {
            link.api().federation().create(membership, adapted(SwitchTables.forCreating(membership.modules())));
            return true;
        } catch (Refusal e) {
            e.rethrowUnless(Refusal.Kind.FEDERATION_EXISTS);
            return false;
        }
    }

    private List<HandedModule> adapted(List<HandedModule> modules) {
        return link.vendor().joining().adapt(modules);
    }

    private void reconnect() throws Refusal {
        try {
            link.vendor().joining().disconnect();
        } catch (Refusal halfJoined) {
            LOG.log(Level.DEBUG, "The failed connection did not close cleanly", halfJoined);
        }
        link = Link.open(ambassadors.call(), settings);
    }
}
