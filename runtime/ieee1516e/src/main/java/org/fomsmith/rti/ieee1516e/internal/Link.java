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
        Roster roster,
        Declarations declarations,
        Answers answers,
        Calls calls,
        ObjectServices objects,
        AttributeServices attributes,
        Transfers transfers,
        TimeServices time) {
    static Link open(RtiFactory factory, Connector.Connection settings) throws RTIexception {
        RTIambassador bare = factory.getRtiAmbassador();
        PatientRti patient = new PatientRti(bare);
        // Portico has no saves, and its own class is needed to reach into it.
        Vendor vendor =
                factory.rtiName().equalsIgnoreCase(Portico.NAME) ? new Portico(bare) : new Vendor(patient.proxy);
        RTIambassador rti = vendor.rti;
        Knowledge known = new Knowledge();
        Roster roster = new Roster(vendor, known);
        Inbox inbox = new Inbox(vendor, known, roster);
        if (settings.localSettings().isEmpty()) {
            rti.connect(inbox, CallbackModel.HLA_EVOKED);
        } else {
            rti.connect(inbox, CallbackModel.HLA_EVOKED, settings.localSettings());
        }
        Declarations declarations = new Declarations(vendor, known, roster);
        Answers answers = new Answers(vendor, known, declarations, settings.timeout());
        patient.answers = answers;
        Calls calls = new Calls(declarations, answers);
        Transfers transfers = vendor.transfers(inbox);
        return new Link(
                vendor,
                known,
                inbox,
                roster,
                declarations,
                answers,
                calls,
                new ObjectServices(vendor, known, answers),
                new AttributeServices(rti, transfers, known, answers),
                transfers,
                new TimeServices(vendor, known, calls, answers, roster));
    }

    RTIambassador rti() {
        return vendor.rti;
    }
}
