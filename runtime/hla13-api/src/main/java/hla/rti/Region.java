package hla.rti;

public interface Region {
    void setRangeLowerBound(int extent, int dimension, long bound) throws RTIexception;

    void setRangeUpperBound(int extent, int dimension, long bound) throws RTIexception;
}
