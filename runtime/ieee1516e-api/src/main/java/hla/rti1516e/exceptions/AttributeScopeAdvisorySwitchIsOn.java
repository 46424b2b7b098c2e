package hla.rti1516e.exceptions;

public final class AttributeScopeAdvisorySwitchIsOn extends RTIexception {
    private static final long serialVersionUID = 1L;

    public AttributeScopeAdvisorySwitchIsOn(String message) {
        super(message);
    }
}
