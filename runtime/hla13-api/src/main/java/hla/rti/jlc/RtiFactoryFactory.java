package hla.rti.jlc;

import hla.rti.RTIexception;

/** Its methods are native here only so that they need no body. */
public class RtiFactoryFactory {
    private RtiFactoryFactory() {}

    public static native RtiFactory getRtiFactory() throws RTIexception;

    public static native RtiFactory getRtiFactory(String className) throws RTIexception;
}
