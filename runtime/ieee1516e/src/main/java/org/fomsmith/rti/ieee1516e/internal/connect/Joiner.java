package org.fomsmith.rti.ieee1516e.internal.connect;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.FederateAlreadyExecutionMember;
import hla.rti1516e.exceptions.FederateNameAlreadyInUse;
import hla.rti1516e.exceptions.FederationExecutionAlreadyExists;
import hla.rti1516e.exceptions.FederationExecutionDoesNotExist;
import hla.rti1516e.exceptions.InconsistentFDD;
import hla.rti1516e.exceptions.RTIexception;
import java.lang.System.Logger.Level;
import java.util.List;
import org.fomsmith.runtime.internal.port.AssumedClasses;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SwitchTables;
import org.fomsmith.runtime.rti.RtiException;

/** Opens a connection and gets it into a federation, trying again where a failure may pass. */
final class Joiner {
    private static final int ATTEMPTS = 3;

    private final RtiFactory factory;
    private final Connector.Connection settings;
    private Link link;

    Joiner(RtiFactory factory, Connector.Connection settings) throws RTIexception {
        this.factory = factory;
        this.settings = settings;
        this.link = Link.open(factory, settings);
    }

    /** The connection that is in use now. */
    Link link() {
        return link;
    }

    /** Tells whether the federation had to be created. */
    boolean join(Membership membership, boolean create) throws RTIexception {
        for (int attempt = 1; ; attempt++) {
            try {
                link.joinAs(membership);
                return link.vendor()
                        .joining()
                        .whileJoining(settings.timeout(), () -> createAndJoin(membership, create));
            } catch (FederateNameAlreadyInUse | FederateAlreadyExecutionMember e) {
                throw membership.nameInUse();
            } catch (InconsistentFDD e) {
                throw new RtiException(
                        "The FOM modules do not agree with each other or with the federation: " + e.getMessage()
                                + ". To use a running federation's FOM as it is, join with fomModules(List.of()).",
                        e);
            } catch (FederationExecutionDoesNotExist e) {
                // Where this federate creates, the last member has just destroyed it between the two calls.
                if (!create) {
                    throw membership.noSuchFederation();
                }
                if (attempt == ATTEMPTS) {
                    throw e;
                }
            } catch (RTIexception e) {
                if (!create && link.vendor().joining().meansNoFederation(e)) {
                    throw membership.noSuchFederation();
                }
                if (attempt == ATTEMPTS || !link.vendor().joining().isTransient(e)) {
                    throw e;
                }
                LOG.log(
                        Level.WARNING,
                        () -> "Joining \"" + membership.federation() + "\" failed and is tried again: " + e);
                reconnect();
            }
        }
    }

    private boolean createAndJoin(Membership membership, boolean create) throws RTIexception {
        boolean created = create && create(membership);
        if (created || membership.modules().isEmpty()) {
            link.rti()
                    .joinFederationExecution(
                            membership.federateName(), membership.federateType(), membership.federation());
            return created;
        }
        List<HandedModule> modules = SwitchTables.forJoining(membership.modules());
        try {
            joinWith(membership, modules);
        } catch (InconsistentFDD refusal) {
            joinWith(membership, AssumedClasses.asScaffolding(modules).orElseThrow(() -> refusal));
        }
        return false;
    }

    private void joinWith(Membership membership, List<HandedModule> modules) throws RTIexception {
        try (ModuleFiles files = filesOf(modules)) {
            link.rti()
                    .joinFederationExecution(
                            membership.federateName(),
                            membership.federateType(),
                            membership.federation(),
                            files.urls());
        }
    }

    /** Tells whether the federation was not there yet. */
    private boolean create(Membership membership) throws RTIexception {
        try (ModuleFiles files = filesOf(SwitchTables.forCreating(membership.modules()))) {
            if (membership.timeUnit() == 0) {
                link.rti().createFederationExecution(membership.federation(), files.urls());
            } else {
                link.rti().createFederationExecution(membership.federation(), files.urls(), "HLAinteger64Time");
            }
            return true;
        } catch (FederationExecutionAlreadyExists e) {
            return false;
        }
    }

    private ModuleFiles filesOf(List<HandedModule> modules) {
        return new ModuleFiles(link.vendor().joining().adapt(modules));
    }

    private void reconnect() throws RTIexception {
        try {
            link.vendor().joining().disconnect();
        } catch (RTIexception halfJoined) {
            LOG.log(Level.DEBUG, "The failed connection did not close cleanly", halfJoined);
        }
        link = Link.open(factory, settings);
    }
}
