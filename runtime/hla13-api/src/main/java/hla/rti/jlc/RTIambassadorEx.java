package hla.rti.jlc;

import hla.rti.RTIambassador;
import hla.rti.RTIexception;

public interface RTIambassadorEx extends RTIambassador {
    boolean tick(double shortest, double longest) throws RTIexception;
}
