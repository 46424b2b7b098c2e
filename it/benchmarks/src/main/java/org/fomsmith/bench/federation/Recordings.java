package org.fomsmith.bench.federation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Looks into recordings, as plain SQLite files. */
public final class Recordings {
    private Recordings() {}

    /** Counts the updates in a recording, and deletes it. */
    public static long takeUpdateCount(Path file) throws IOException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = database.createStatement();
                ResultSet count = statement.executeQuery("SELECT count(*) FROM event WHERE kind = 'update'")) {
            return count.getLong(1);
        } catch (SQLException e) {
            throw new IOException(e);
        } finally {
            Files.delete(file);
        }
    }
}
