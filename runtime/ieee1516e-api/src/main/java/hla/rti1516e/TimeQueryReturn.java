package hla.rti1516e;

public final class TimeQueryReturn {
    public final boolean timeIsValid;
    public final LogicalTime<?, ?> time;

    public TimeQueryReturn(boolean timeIsValid, LogicalTime<?, ?> time) {
        this.timeIsValid = timeIsValid;
        this.time = time;
    }
}
