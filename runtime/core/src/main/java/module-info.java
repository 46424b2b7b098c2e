/** The Ambassador, and what generated code calls. */
@SuppressWarnings("module") // The modules that see its internals are built after it.
module org.fomsmith.runtime {
    requires static org.jspecify;

    exports org.fomsmith.runtime;
    exports org.fomsmith.runtime.codec;
    exports org.fomsmith.runtime.model;
    exports org.fomsmith.runtime.motion;
    exports org.fomsmith.runtime.rti;
    exports org.fomsmith.runtime.support;
    exports org.fomsmith.runtime.support.motion;
    exports org.fomsmith.runtime.value;
    exports org.fomsmith.runtime.internal.access to
            org.fomsmith.rti.dis,
            org.fomsmith.modules,
            org.fomsmith.recording,
            org.fomsmith.rpr,
            org.fomsmith.rti.ieee1516e;
    exports org.fomsmith.runtime.internal.port to
            org.fomsmith.rti.dis,
            org.fomsmith.rti.embedded,
            org.fomsmith.rti.hla,
            org.fomsmith.rti.hla13,
            org.fomsmith.rti.ieee1516e;
    exports org.fomsmith.runtime.internal.store to
            org.fomsmith.rti.embedded,
            org.fomsmith.rti.hla,
            org.fomsmith.rti.ieee1516e;
    exports org.fomsmith.runtime.internal.onlook to
            org.fomsmith.rti.dis,
            org.fomsmith.modules,
            org.fomsmith.recording;
    exports org.fomsmith.runtime.internal.hooks to
            org.fomsmith.rpr;
    exports org.fomsmith.runtime.internal.status to
            org.fomsmith.modules;

    uses org.fomsmith.runtime.internal.port.Connector;
}
