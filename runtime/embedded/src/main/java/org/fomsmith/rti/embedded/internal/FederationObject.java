package org.fomsmith.rti.embedded.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.port.Instance;

/** An object instance: who owns what of it, and who knows it as which class. */
final class FederationObject {
    /** One federate's knowledge of the object. It ends when the object is deleted or forgotten. */
    static final class View implements Instance {
        final FederationObject object;
        final Federate federate;
        final DeclaredClass knownAs;

        private View(FederationObject object, Federate federate, DeclaredClass knownAs) {
            this.object = object;
            this.federate = federate;
            this.knownAs = knownAs;
        }

        @Override
        public String name() {
            return object.name;
        }
    }

    /** Stands for HLAprivilegeToDeleteObject among the owned attributes. */
    static final FomClass.Member PRIVILEGE = new FomClass.Member("HLAprivilegeToDeleteObject");

    final String name;
    final FomClass type;
    final Map<FomClass.Member, Federate> owners = new HashMap<>();
    final List<View> views = new ArrayList<>(2);

    FederationObject(String name, FomClass type) {
        this.name = name;
        this.type = type;
    }

    View addView(Federate federate, DeclaredClass knownAs) {
        View view = new View(this, federate, knownAs);
        views.add(view);
        return view;
    }

    boolean isKnownTo(Federate federate) {
        return views.stream().anyMatch(view -> view.federate.equals(federate));
    }

    boolean isOwned(FomClass.Member attribute, Federate federate) {
        return federate.equals(owners.get(attribute));
    }
}
