package hla.rti1516e;

public final class MessageRetractionReturn {
    private MessageRetractionReturn() {}
}
