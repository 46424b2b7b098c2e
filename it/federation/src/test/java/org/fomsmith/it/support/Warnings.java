package org.fomsmith.it.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Collects the warnings that the runtime logs while it is open. */
public final class Warnings implements AutoCloseable {
    public final List<String> lines = new CopyOnWriteArrayList<>();

    private final Logger logger = Logger.getLogger("org.fomsmith");

    public Warnings() {
        logger.setFilter(record -> !(record.getLevel().equals(Level.WARNING) && lines.add(record.getMessage())));
    }

    @Override
    public void close() {
        logger.setFilter(null);
    }
}
