package hla.rti1516e;

public enum RestoreFailureReason {
    FEDERATE_REPORTED_FAILURE_DURING_RESTORE
}
