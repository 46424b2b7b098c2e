package hla.rti1516e;

public interface LogicalTimeFactory<T extends LogicalTime<T, U>, U extends LogicalTimeInterval<U>> {
    String getName();
}
