<?xml version="1.0" encoding="UTF-8"?>
<!-- Generates every set of modules, which the command must then generate alike. prepare.groovy adds the executions. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>same-as-command</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions/>
      </plugin>
    </plugins>
  </build>
</project>
