package org.fomsmith.it.model;

import java.time.Duration;
import org.fomsmith.runtime.Ambassador;

/** What keeps one federate's clock going: it enables time, and has a task for each grant. */
final class Clockwork {
    private final Ambassador ambassador;
    private final Ledger ledger;
    private boolean dormant;

    Clockwork(Ambassador ambassador, boolean dormant, Ledger ledger) {
        this.ambassador = ambassador;
        this.dormant = dormant;
        this.ledger = ledger;
        ambassador.saves().keep("clockwork", out -> {}, in -> scheduleNext());
        scheduleNext();
    }

    private void scheduleNext() {
        Duration next = ambassador.exactTime().plus(Script.GRANT);
        ambassador
                .at(next, () -> ledger.check(false, "%s runs a task that it has cancelled", ambassador.name()))
                .cancel();
        ambassador.at(next, this::scheduleNext);
    }

    void enableTime(int choice) {
        if (dormant) {
            dormant = false;
            ledger.tell(ambassador.name() + " enables time");
            if (choice % 2 == 0) {
                ambassador.enableTime();
            } else {
                ambassador.enableTimeAtNextMultipleOf(Script.GRANT.multipliedBy(2));
            }
        }
    }
}
