package org.fomsmith.rti.embedded.internal;

import java.util.BitSet;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;

/** Decides which federates know an object, and tells them when it or its attributes come into their regions. */
final class Visibility {
    private Visibility() {}

    /** An object that leaves the regions of a federate that holds none of it is removed there, and can be discovered again. */
    static void review(Federate federate, FederationObject object) {
        View view = object.viewOf(federate);
        if (view != null && !view.knownAs.regions.isEmpty() && !object.isInScope(view.knownAs)) {
            if (object.isHeldBy(view)) {
                federate.doubtScopeOf(object);
            } else {
                object.removeView(view);
                federate.inbox.add(new Callback.Removed(view, Envelope.BLANK));
            }
        }

        reveal(federate, object);
    }

    /** As {@link #review}, but nothing is removed. An object that nobody owns any of is discovered by nobody. */
    static void reveal(Federate federate, FederationObject object) {
        View view = object.viewOf(federate);
        if (view != null) {
            BitSet entered = view.rescope();
            if (!entered.isEmpty()) {
                federate.inbox.add(new Callback.Notice(Callback.Notice.Kind.IN_SCOPE, view, entered));
            }
            return;
        }
        DeclaredClass knownAs = federate.promote(object.type);
        if (knownAs != null && object.isInScope(knownAs)) {
            discover(object.addView(federate, knownAs));
            if (!object.offers.isEmpty()) {
                OwnershipServices.tellOffers(object);
            }
        }
    }

    private static void discover(View view) {
        Federate holder = view.object.owners.get(FederationObject.PRIVILEGE);
        if (holder == null) {
            view.federate.inbox.add(new Callback.Discovered(view, view.knownAs.number, Envelope.BLANK));
        } else {
            view.federate.inbox.add(
                    holder,
                    new Callback.Discovered(view, view.knownAs.number, holder.envelope(new byte[0], TimePort.NONE)));
        }
    }
}
