package org.fomsmith.examples.formation;

import org.fomsmith.modules.Input;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Target;
import org.fomsmith.runtime.motion.Vector3;

/** Pushes a body as it is commanded, as far as it can. */
final class Thruster extends SimModule {
    private final Input<Vector3> command = input("command", Vector3.class, Vector3.ZERO);
    private final Input<Double> maxThrust = input("maxThrust", Double.class, 10.0);
    private final Target<RigidBody.Push, Void> body = target("body", RigidBody.Push.class);

    Thruster() {
        updateOnlyOnChange();
    }

    @Override
    protected void update(double dt) {
        Vector3 wanted = command.get();
        body.send(new RigidBody.Push(
                wanted.length() <= maxThrust.get() ? wanted : wanted.times(maxThrust.get() / wanted.length())));
    }
}
