<?xml version="1.0" encoding="UTF-8"?>
<!-- Two modules generate at once, from the FOM in a third one's jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>dependency-jar</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>fom</module>
    <module>left</module>
    <module>right</module>
  </modules>
</project>
