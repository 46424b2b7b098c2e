<?xml version="1.0" encoding="UTF-8"?>
<!-- A project that extends both libraries. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>libraries</artifactId>
    <version>1</version>
  </parent>
  <artifactId>school</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>harbour</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
