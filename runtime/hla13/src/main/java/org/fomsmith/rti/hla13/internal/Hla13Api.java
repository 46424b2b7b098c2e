package org.fomsmith.rti.hla13.internal;

import hla.rti.jlc.RTIambassadorEx;
import hla.rti.jlc.RtiFactory;
import hla.rti.jlc.RtiFactoryFactory;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.runtime.internal.port.Connector;
import org.jspecify.annotations.Nullable;

/** Puts the services of one RTIambassador together. */
final class Hla13Api {
    private Hla13Api() {}

    static Binding connect(@Nullable String factoryClass, Connector.Connection settings) {
        try {
            return connect(
                    Gate.<RtiFactory>callOnce(() -> factoryClass == null
                            ? RtiFactoryFactory.getRtiFactory()
                            : RtiFactoryFactory.getRtiFactory(factoryClass)),
                    settings);
        } catch (Refusal e) {
            throw e.toFailure("load the HLA 1.3 RTI");
        }
    }

    static Binding connect(RtiFactory factory, Connector.Connection settings) {
        return new Binding(factory.RtiName(), () -> of(factory), settings);
    }

    private static Api of(RtiFactory factory) throws Refusal {
        RTIambassadorEx rti = Gate.callOnce(factory::createRtiAmbassador);
        Gate gate = new Gate();
        Handles handles = new Handles(factory);
        TimeCalls times = new TimeCalls(rti, gate);
        OwnershipCalls transfers = new OwnershipCalls(rti, gate, handles);
        return new Api(
                Edition.HLA_13,
                factory.RtiName(),
                factory.RtiVersion(),
                rti,
                gate,
                new FederationCalls(rti, gate, factory, transfers),
                new DeclarationCalls(rti, gate, handles),
                new ObjectCalls(rti, gate, handles, times),
                transfers,
                times);
    }
}
