package org.fomsmith.rti.hla.internal.api;

/**
 * One ambassador of an RTI, behind the services that the bindings use.
 *
 * @param ambassador the RTI's own object, for a vendor's strategies
 * @param gate what all these services call the RTI through
 */
public record Api(
        Edition edition,
        String rtiName,
        String rtiVersion,
        Object ambassador,
        Gate gate,
        FederationApi federation,
        DeclarationApi declarations,
        ObjectApi objects,
        Transfers transfers,
        TimeApi time) {}
