package org.fomsmith.recording.internal.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One SQLite file. Its journal lasts only for a commit, so between two commits the file stands alone. */
final class Database implements AutoCloseable {
    /** "FOMS" in ASCII. */
    static final int APPLICATION_ID = 0x464F4D53;

    static final int VERSION = 1;

    private static final int LOCK_WAIT_MILLIS = 30_000;

    /** Reads the present row of a result. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** The file must exist. A reader too opens it for writing where it may, to undo a commit that a kill has cut short. */
    Database(Path file) throws IOException {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(LOCK_WAIT_MILLIS);
        config.setGetGeneratedKeys(false);
        try {
            this.connection = config.createConnection(
                    "jdbc:sqlite:" + file.toAbsolutePath().toUri());
        } catch (SQLException e) {
            throw e.getCause() instanceof NativeLibraryNotFoundException
                    ? new IOException(
                            "SQLite cannot be loaded. It needs room in " + System.getProperty("java.io.tmpdir")
                                    + ", and the right to run code there.",
                            e)
                    : failure(e);
        }
    }

    void execute(String sql, @Nullable Object... arguments) throws IOException {
        try {
            prepared(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    <T> List<T> query(String sql, Row<T> reader, @Nullable Object... arguments) throws IOException {
        try (ResultSet rows = prepared(sql, arguments).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** It is zero where there is no row, or the number is NULL. */
    long number(String sql) throws IOException {
        return query(sql, row -> row.getLong(1)).stream().findFirst().orElse(0L);
    }

    void begin() throws IOException {
        try {
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    void commit() throws IOException {
        try {
            connection.setAutoCommit(true);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private PreparedStatement prepared(String sql, @Nullable Object... arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    IOException damaged(String what) {
        return new IOException(file + " is damaged: " + ToJson.printable(what) + ".");
    }

    private IOException failure(SQLException e) {
        String cause = switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xFF)) {
            case SQLITE_FULL -> " cannot grow, as the disk is full.";
            case SQLITE_IOERR -> " cannot be read or written. The disk may be full, or the file at its size limit.";
            case SQLITE_NOTADB -> " is not a recording.";
            case SQLITE_CORRUPT -> " is damaged, or has been cut short.";
            case SQLITE_BUSY -> " has been locked by another program for " + LOCK_WAIT_MILLIS / 1000 + " s.";
            default -> " cannot be used. " + ToJson.printable(String.valueOf(e.getMessage()));
        };
        return new IOException(file + cause, e);
    }

    /** What has not been committed is undone. */
    @Override
    public void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
