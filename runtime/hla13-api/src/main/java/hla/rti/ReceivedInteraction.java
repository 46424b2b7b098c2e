package hla.rti;

public interface ReceivedInteraction {
    int size();

    int getParameterHandle(int index) throws RTIexception;

    byte[] getValueReference(int index) throws RTIexception;
}
