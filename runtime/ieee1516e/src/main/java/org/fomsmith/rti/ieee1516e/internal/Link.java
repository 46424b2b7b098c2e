package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.CallbackModel;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.runtime.internal.port.Connector;

/** One connection to the RTI, with the services on it. A join that has to be tried again gets a new one. */
record Link(
        Vendor vendor,
        Knowledge known,
        Inbox inbox,
        Declarations declarations,
        ObjectServices objects,
        AttributeServices attributes) {
    static Link open(RtiFactory factory, Connector.Connection settings) throws RTIexception {
        RTIambassador rti = factory.getRtiAmbassador();
        Vendor vendor = factory.rtiName().equalsIgnoreCase(Portico.NAME) ? new Portico(rti) : new Vendor(rti);
        Knowledge known = new Knowledge();
        Inbox inbox = new Inbox(vendor, known);
        if (settings.localSettings().isEmpty()) {
            rti.connect(inbox, CallbackModel.HLA_EVOKED);
        } else {
            rti.connect(inbox, CallbackModel.HLA_EVOKED, settings.localSettings());
        }
        Declarations declarations = new Declarations(vendor, known);
        return new Link(
                vendor,
                known,
                inbox,
                declarations,
                new ObjectServices(vendor, known, declarations, settings.timeout()),
                new AttributeServices(vendor, known, declarations));
    }

    RTIambassador rti() {
        return vendor.rti;
    }
}
