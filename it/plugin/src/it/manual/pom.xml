<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual's first federate builds and runs as it is printed. Its POM takes the place of this one. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>harbour</artifactId>
  <version>1</version>
</project>
