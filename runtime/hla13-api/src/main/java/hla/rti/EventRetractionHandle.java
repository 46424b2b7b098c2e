package hla.rti;

public interface EventRetractionHandle {}
