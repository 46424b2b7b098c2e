<?xml version="1.0" encoding="UTF-8"?>
<!-- The first library. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>libraries</artifactId>
    <version>1</version>
  </parent>
  <artifactId>fleet</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
