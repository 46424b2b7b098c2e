package hla.rti;

public interface LogicalTimeInterval {}
