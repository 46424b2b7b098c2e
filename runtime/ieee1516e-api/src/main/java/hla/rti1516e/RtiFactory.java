package hla.rti1516e;

import hla.rti1516e.exceptions.RTIexception;

public interface RtiFactory {
    RTIambassador getRtiAmbassador() throws RTIexception;

    String rtiName();

    String rtiVersion();
}
