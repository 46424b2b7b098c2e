package org.fomsmith.examples.watch;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.modules.status.StatusPage;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;

/** Runs the robots in real time, for a minute, with the status page of their federate on the port that is given or else 8080. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        int port = args.length > 0 ? Integer.parseInt(args[0]) : 8080;
        Queue<StatusPage> pages = new ConcurrentLinkedQueue<>();
        try {
            org.fomsmith.examples.robots.Demo.run(
                            List.of(Role.values()),
                            () -> Ambassador.builder(Jvb.FOM).federation("Robots"),
                            Pace.REAL_TIME,
                            federate -> {
                                if (federate.name().equals("robots")) {
                                    pages.add(StatusPage.serve(federate, port));
                                    System.out.println("Open " + pages.element().uri());
                                }
                            })
                    .forEach(model -> System.out.println(model.summary()));
        } finally {
            pages.forEach(StatusPage::close);
        }
    }
}
