package org.fomsmith.runtime.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.RejectedExecutionException;
import org.fomsmith.runtime.internal.port.Backlog;
import org.junit.jupiter.api.Test;

class TasksTest {
    @Test
    void tasksThatNobodyRunsAreRefusedAtTheBound() {
        Tasks tasks = new Tasks();
        long bound = Backlog.LIMIT_BYTES / Backlog.MESSAGE_BYTES;
        Runnable task = () -> {};
        for (long i = 0; i < bound; i++) {
            tasks.add(task);
        }
        assertThatThrownBy(() -> tasks.add(task))
                .isInstanceOf(RejectedExecutionException.class)
                .hasMessage(bound + " tasks are waiting for the Ambassador to be ticked");
    }
}
