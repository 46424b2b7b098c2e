package hla.rti1516e;

public enum CallbackModel {
    HLA_IMMEDIATE,
    HLA_EVOKED
}
