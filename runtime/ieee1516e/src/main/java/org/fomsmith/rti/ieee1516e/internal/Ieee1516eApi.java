package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Edition;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.runtime.internal.port.Connector;

/** Puts the services of one RTIambassador together. */
final class Ieee1516eApi {
    private Ieee1516eApi() {}

    static Binding connect(RtiFactory factory, Connector.Connection settings) {
        return new Binding(factory.rtiName(), () -> of(factory), settings);
    }

    private static Api of(RtiFactory factory) throws Refusal {
        RTIambassador rti = Gate.callOnce(factory::getRtiAmbassador);
        Gate gate = new Gate();
        TimeCalls times = new TimeCalls(rti, gate);
        return new Api(
                Edition.IEEE_1516E,
                factory.rtiName(),
                factory.rtiVersion(),
                rti,
                gate,
                new FederationCalls(rti, gate),
                new DeclarationCalls(rti, gate),
                new ObjectCalls(rti, gate, times),
                new StandardTransfers(rti, gate),
                times);
    }
}
