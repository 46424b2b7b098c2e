<?xml version="1.0" encoding="UTF-8"?>
<!-- Two FOMs for the main code and one for tests, each in its own package. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>several-executions</artifactId>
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
            <goals><goal>generate</goal></goals>
            <configuration>
              <packageName>com.example.dis</packageName>
              <sourceDirectory>@foms@/dis-like</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>fleet</id>
            <goals><goal>generate</goal></goals>
            <configuration><packageName>com.example.dis.fleet</packageName></configuration>
          </execution>
          <execution>
            <id>probe</id>
            <goals><goal>generate-test</goal></goals>
            <configuration><packageName>com.example.probe</packageName></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
