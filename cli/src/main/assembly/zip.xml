<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>fomsmith</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>content.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
