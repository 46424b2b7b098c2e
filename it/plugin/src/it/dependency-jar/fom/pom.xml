<?xml version="1.0" encoding="UTF-8"?>
<!-- A jar of FOM modules. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>fom</artifactId>
  <version>1</version>
</project>
