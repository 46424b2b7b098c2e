package org.fomsmith.it.model;

/**
 * One thing that a federate does. The numbers choose among whatever exists at that moment, so any part of a script is a script too.
 *
 * @param target which publication, subscription, object or region
 * @param detail which attributes, or where
 */
record Step(int federate, Trigger trigger, Action action, int target, int detail) {
    /** When the step is taken: at once, or inside the federate's next listener of a kind. */
    enum Trigger {
        NOW,
        ON_DISCOVER,
        ON_CHANGE,
        ON_REMOVE,
        ON_ACQUIRE,
        ON_RELEASE_REQUEST,
        ON_OFFER,
        ON_HAND_OVER,
        ON_REFUSAL,
        ON_SIGNAL,
        ON_STEP
    }

    /** What is done, with how often it is drawn. */
    enum Action {
        JOIN(6),
        LEAVE(1),
        CRASH(1),
        TICK(24),
        TICK_ALL(28),
        PUBLISH(10),
        CLOSE_PUBLICATION(3),
        SUBSCRIBE(10),
        CLOSE_SUBSCRIPTION(5),
        REGISTER(8),
        DELETE(2),
        SET(22),
        MOVE(8),
        ACQUIRE(40),
        RELEASE(10),
        TAKE_OVER(6),
        TRY(8),
        OFFER(8),
        REFUSE(4),
        WITHDRAW(5),
        ASK_OWNER(2),
        MOVE_REGION(6),
        SIGNAL(4),
        ENABLE_TIME(4),
        POINT(2),
        SAVE_AND_RESTORE(2);

        private final int weight;

        Action(int weight) {
            this.weight = weight;
        }

        int weight() {
            return weight;
        }

        /** A listener can neither tick nor run before its federate has joined. */
        boolean fitsListener() {
            return this != JOIN && this != TICK && this != TICK_ALL && this != SAVE_AND_RESTORE;
        }
    }

    @Override
    public String toString() {
        return "new Step(%d, %s, %s, %d, %d)".formatted(federate, trigger, action, target, detail);
    }
}
