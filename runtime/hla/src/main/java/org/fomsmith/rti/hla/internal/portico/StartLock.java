package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * Lets Portico federates start one at a time. Its FOM parser is not thread-safe, and processes that start together can each
 * create a federation of their own and never meet. A lock file keeps those on one machine apart.
 */
final class StartLock {
    private static final ReentrantLock IN_THIS_JVM = new ReentrantLock();
    private static final Duration RETRY = Duration.ofMillis(50);

    private @Nullable FileChannel file;

    private StartLock() {}

    /** Waits its turn. The lock file is a precaution, so where it cannot be had the federate goes on without. */
    static StartLock acquire(boolean acrossProcesses, Duration timeout) {
        try {
            if (!IN_THIS_JVM.tryLock(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new RtiException(
                        RtiException.Reason.TIMED_OUT,
                        "Waited " + Nanos.inWords(Nanos.of(timeout))
                                + " for another federate in this JVM to finish joining",
                        null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RtiException(
                    RtiException.Reason.INTERRUPTED, "Interrupted while another federate in this JVM was joining", e);
        }
        StartLock lock = new StartLock();
        if (acrossProcesses) {
            lock.lockFile(timeout);
        }
        return lock;
    }

    private void lockFile(Duration timeout) {
        String user = System.getProperty("user.name", "").replaceAll("\\W", "");
        Path path = Path.of(System.getProperty("java.io.tmpdir"), "fomsmith-portico-" + user + ".lock");
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            FileChannel channel = FileChannel.open(
                    path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            file = channel;
            while (channel.tryLock() == null) {
                if (System.nanoTime() - deadline > 0) {
                    LOG.log(Level.WARNING, () -> "Waited " + timeout + " for another process to join; joining anyway");
                    return;
                }
                LockSupport.parkNanos(RETRY.toNanos());
            }
        } catch (IOException | IllegalStateException e) {
            LOG.log(
                    Level.WARNING,
                    () -> "Cannot lock " + path + ", so start Portico federates a few seconds apart: " + e);
        }
    }

    void release() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Cannot release the lock on starting", e);
        } finally {
            IN_THIS_JVM.unlock();
        }
    }
}
