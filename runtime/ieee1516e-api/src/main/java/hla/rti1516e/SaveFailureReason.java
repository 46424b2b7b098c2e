package hla.rti1516e;

public enum SaveFailureReason {
    FEDERATE_REPORTED_FAILURE_DURING_SAVE
}
