package org.fomsmith.recording.internal.store;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Adds rows to one table. It sends many in one statement, as each statement costs more than its row. */
final class Inserter {
    private static final int ROWS_AT_ONCE = 64;

    private final Database database;
    private final int columns;
    private final String one;
    private final String many;
    private final @Nullable Object[] waiting;
    private int filled;

    Inserter(Database database, String table, int columns) {
        this.database = database;
        this.columns = columns;
        this.waiting = new Object[ROWS_AT_ONCE * columns];
        String row = "(" + String.join(", ", Collections.nCopies(columns, "?")) + ")";
        // The whole commit is undone after a failure, so SQLite need not keep a journal for each statement.
        this.one = "INSERT OR FAIL INTO " + table + " VALUES " + row;
        this.many = one + (", " + row).repeat(ROWS_AT_ONCE - 1);
    }

    void add(@Nullable Object... row) throws IOException {
        System.arraycopy(row, 0, waiting, filled, columns);
        filled += columns;
        if (filled == waiting.length) {
            filled = 0;
            database.execute(many, waiting);
        }
    }

    /** Puts the rows that are still waiting into the table. */
    void flush() throws IOException {
        for (int from = 0; from < filled; from += columns) {
            database.execute(one, Arrays.copyOfRange(waiting, from, from + columns));
        }
        filled = 0;
    }
}
