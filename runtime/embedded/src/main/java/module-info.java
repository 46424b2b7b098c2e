/** An RTI inside one JVM, for first runs and tests. */
module org.fomsmith.rti.embedded {
    requires transitive org.fomsmith.runtime;
    requires java.xml;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports org.fomsmith.rti.embedded;
    exports org.fomsmith.rti.embedded.junit;

    provides org.fomsmith.runtime.internal.port.Connector with
            org.fomsmith.rti.embedded.internal.SharedEmbeddedRti;
}
