package org.fomsmith.it.contract;

import org.fomsmith.runtime.rti.RtiBackend;
import org.junit.jupiter.api.Nested;

/** What must hold on every back end. Each back end's test class runs all parts. */
abstract class Contract {
    abstract RtiBackend backend();

    @Nested
    class Federations extends FederationContract {
        Federations() {
            super(Contract.this::backend);
        }
    }

    @Nested
    class Objects extends ObjectContract {
        Objects() {
            super(Contract.this::backend);
        }
    }

    @Nested
    class Declarations extends DeclarationContract {
        Declarations() {
            super(Contract.this::backend);
        }
    }

    @Nested
    class Interactions extends InteractionContract {
        Interactions() {
            super(Contract.this::backend);
        }
    }

    @Nested
    class Listeners extends ListenerContract {
        Listeners() {
            super(Contract.this::backend);
        }
    }

    @Nested
    class OtherFoms extends OtherFomContract {
        OtherFoms() {
            super(Contract.this::backend);
        }
    }
}
