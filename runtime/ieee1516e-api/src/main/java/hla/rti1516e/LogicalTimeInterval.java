package hla.rti1516e;

public interface LogicalTimeInterval<T extends LogicalTimeInterval<T>> extends Comparable<T> {}
