package hla.rti1516e;

import hla.rti1516e.exceptions.RTIexception;

public interface ObjectInstanceHandleFactory {
    ObjectInstanceHandle decode(byte[] buffer, int offset) throws RTIexception;
}
