package org.fomsmith.rti.ieee1516e.internal;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.FederateAlreadyExecutionMember;
import hla.rti1516e.exceptions.FederateNameAlreadyInUse;
import hla.rti1516e.exceptions.FederationExecutionAlreadyExists;
import hla.rti1516e.exceptions.FederationExecutionDoesNotExist;
import hla.rti1516e.exceptions.InconsistentFDD;
import hla.rti1516e.exceptions.RTIexception;
import java.lang.System.Logger.Level;
import java.net.URL;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Membership;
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
            try (ModuleFiles files = new ModuleFiles(membership.modules())) {
                link.known().membership = membership;
                return link.vendor()
                        .whileJoining(settings.timeout(), () -> createAndJoin(membership, files.urls(), create));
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
                if (attempt == ATTEMPTS || !link.vendor().isPassing(e)) {
                    throw e;
                }
                LOG.log(
                        Level.WARNING,
                        () -> "Joining \"" + membership.federation() + "\" failed and is tried again: " + e);
                reconnect();
            }
        }
    }

    private boolean createAndJoin(Membership membership, URL[] modules, boolean create) throws RTIexception {
        RTIambassador rti = link.rti();

        boolean created = create;
        if (create) {
            try {
                if (membership.timeUnit() == 0) {
                    rti.createFederationExecution(membership.federation(), modules);
                } else {
                    rti.createFederationExecution(membership.federation(), modules, "HLAinteger64Time");
                }
            } catch (FederationExecutionAlreadyExists e) {
                created = false;
            }
        }
        if (created || modules.length == 0) {
            rti.joinFederationExecution(membership.federateName(), membership.federateType(), membership.federation());
        } else {
            rti.joinFederationExecution(
                    membership.federateName(), membership.federateType(), membership.federation(), modules);
        }
        return created;
    }

    private void reconnect() throws RTIexception {
        try {
            link.vendor().disconnect();
        } catch (RTIexception halfJoined) {
            LOG.log(Level.DEBUG, "The failed connection did not close cleanly", halfJoined);
        }
        link = Link.open(factory, settings);
    }
}
