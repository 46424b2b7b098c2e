package hla.rti1516e.exceptions;

public final class InconsistentFDD extends RTIexception {
    private static final long serialVersionUID = 1L;

    public InconsistentFDD(String message) {
        super(message);
    }
}
