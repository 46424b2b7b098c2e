package hla.rti1516e;

public interface LogicalTime<T extends LogicalTime<T, U>, U extends LogicalTimeInterval<U>> extends Comparable<T> {}
