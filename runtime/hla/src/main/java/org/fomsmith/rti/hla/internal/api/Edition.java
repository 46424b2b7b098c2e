package org.fomsmith.rti.hla.internal.api;

/** An edition of the HLA's Java API. */
public enum Edition {
    HLA_13,
    IEEE_1516E
}
