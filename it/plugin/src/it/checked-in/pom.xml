<?xml version="1.0" encoding="UTF-8"?>
<!-- The goal check fails on stale code, and the command that it gives refreshes it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>checked-in</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-embedded</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <id>dis</id>
            <goals><goal>check</goal></goals>
            <configuration>
              <packageName>com.example.dis</packageName>
              <sourceDirectory>@foms@/dis-like</sourceDirectory>
              <outputDirectory>src/generated/java</outputDirectory>
              <resourceOutputDirectory>src/generated/resources</resourceOutputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
