package org.fomsmith.it.modules;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.IntegratedModule;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Target;
import org.fomsmith.modules.Transit;

/** Small modules for the tests. The first three can be made by name. */
public final class Models {
    private Models() {}

    public static final class Mass extends IntegratedModule {
        private final Input<Double> mass = input("mass", Double.class, 1.0);
        private final Input<Double> start = input("start", Double.class, 0.0);
        private final Input<Double> force = input("force", Double.class);
        private final Output<Double> position = output("position", Double.class);

        @Override
        protected double[] initialState() {
            return new double[] {start.get(), 0};
        }

        @Override
        protected double[] derivatives(double time, double[] state) {
            return new double[] {state[1], force.get() / mass.get()};
        }

        @Override
        protected void show(double[] state) {
            position.set(state[0]);
        }
    }

    public static final class Spring extends SimModule {
        private final Input<Double> stiffness = input("stiffness", Double.class);
        private final Input<Double> stretch = input("stretch", Double.class);
        private final Output<Double> force = output("force", Double.class);

        @Override
        protected void update(double dt) {
            force.set(-stiffness.get() * stretch.get());
        }
    }

    /** Gives factor times its input, plus offset, and counts its updates. */
    public static final class Gain extends SimModule {
        final Input<Double> in = input("in", Double.class, 0.0);
        final Output<Double> out = output("out", Double.class);
        private final Input<Double> factor = input("factor", Double.class, 1.0);
        private final Input<Double> offset = input("offset", Double.class, 0.0);
        int updates;
        boolean stopped;

        Gain onlyOnChange() {
            updateOnlyOnChange();
            return this;
        }

        @Override
        protected void update(double dt) {
            updates++;
            out.set(factor.get() * in.get() + offset.get());
        }

        @Override
        protected void stop() {
            stopped = true;
        }
    }

    /** Notes each message of a type, with the time and its transit. */
    static final class Recorder<M> extends SimModule {
        final List<String> heard = new ArrayList<>();

        Recorder(Class<M> type) {
            handle(
                    type,
                    message -> heard.add(
                            time() + " " + transit().map(Transit::toString).orElse("")));
        }
    }

    /** Sends one message at a time, and keeps the replies. */
    static final class Caller<M, R> extends SimModule {
        final List<R> replies = new ArrayList<>();
        private final Runnable call;
        private final double when;

        Caller(Class<M> type, Class<R> replyType, M message, double when) {
            Target<M, R> target = target("callees", type, replyType);
            this.call = () -> replies.addAll(target.send(message));
            this.when = when;
        }

        @Override
        protected void start() {
            at(when, call);
        }
    }
}
