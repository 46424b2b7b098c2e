package org.fomsmith.dynamic.internal.classes;

import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.support.InteractionBase;
import org.fomsmith.runtime.support.ObjectProxy;
import org.fomsmith.runtime.support.ParameterValues;
import org.fomsmith.runtime.support.UpdaterProxy;

/** The few proxy classes that stand in for the generated ones of every class. */
final class Proxies {
    private Proxies() {}

    static final class Plain extends ObjectProxy {
        Plain(HlaObject state) {
            super(state);
        }

        @Override
        public HlaObject snapshot() {
            return new Plain(frozenState());
        }
    }

    static final class Mover extends ObjectProxy implements Moving {
        Mover(HlaObject state) {
            super(state);
        }

        @Override
        public Moving snapshot() {
            return new Mover(frozenState());
        }
    }

    static final class PlainUpdater extends UpdaterProxy {
        PlainUpdater(ObjectUpdater state) {
            super(state);
        }

        @Override
        public HlaObject snapshot() {
            return new Plain(frozenState());
        }
    }

    static final class MoverUpdater extends UpdaterProxy implements MovingUpdater {
        MoverUpdater(ObjectUpdater state) {
            super(state);
        }

        @Override
        public Moving snapshot() {
            return new Mover(frozenState());
        }
    }

    static final class AnyInteraction extends InteractionBase {
        AnyInteraction(ParameterValues values) {
            super(values);
        }
    }
}
