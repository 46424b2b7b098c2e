module com.example {
    requires org.fomsmith.runtime;
}
