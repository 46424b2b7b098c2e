package org.fomsmith.rti.embedded.internal.saves;

import java.util.List;
import org.fomsmith.rti.embedded.internal.fom.FederationFom;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.objects.ObjectServices;
import org.fomsmith.rti.embedded.internal.sync.SyncServices;

/** The parts of a federation that a save covers. */
public record FederationState(
        FederationFom fom, List<Federate> federates, ObjectServices objects, SyncServices syncPoints) {}
