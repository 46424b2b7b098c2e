<?xml version="1.0" encoding="UTF-8"?>
<!-- A library that extends the first. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>libraries</artifactId>
    <version>1</version>
  </parent>
  <artifactId>harbour</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>fleet</artifactId>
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
