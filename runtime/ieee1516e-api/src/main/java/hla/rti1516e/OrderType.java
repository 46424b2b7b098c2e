package hla.rti1516e;

public enum OrderType {
    RECEIVE,
    TIMESTAMP
}
