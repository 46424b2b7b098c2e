package org.fomsmith.it.contract;

import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Nested;

/** What must hold on every back end. Each back end's test class runs all parts, and adds the part for regions that fits it. */
abstract class Contract {
    abstract TestedRti rti();

    @Nested
    class Federations extends FederationContract {
        Federations() {
            super(rti());
        }
    }

    @Nested
    class Objects extends ObjectContract {
        Objects() {
            super(rti());
        }
    }

    @Nested
    class Declarations extends DeclarationContract {
        Declarations() {
            super(rti());
        }
    }

    @Nested
    class Interactions extends InteractionContract {
        Interactions() {
            super(rti());
        }
    }

    @Nested
    class Listeners extends ListenerContract {
        Listeners() {
            super(rti());
        }
    }

    @Nested
    class OtherFoms extends OtherFomContract {
        OtherFoms() {
            super(rti());
        }
    }

    @Nested
    class RootMembers extends RootMemberContract {
        RootMembers() {
            super(rti());
        }
    }

    @Nested
    class Requests extends RequestContract {
        Requests() {
            super(rti());
        }
    }

    @Nested
    class Ownership extends OwnershipContract {
        Ownership() {
            super(rti());
        }
    }

    @Nested
    class Contention extends ContentionContract {
        Contention() {
            super(rti());
        }
    }

    @Nested
    class SyncPoints extends SyncContract {
        SyncPoints() {
            super(rti());
        }
    }

    @Nested
    class Time extends TimeContract {
        Time() {
            super(rti());
        }
    }
}
