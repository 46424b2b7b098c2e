<?xml version="1.0" encoding="UTF-8"?>
<!-- The frozen federate also runs on what today's generator makes of its FOMs and its mapping file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>frozen-fom</artifactId>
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
            <id>yard</id>
            <goals><goal>generate</goal></goals>
            <configuration>
              <packageName>com.example.yard</packageName>
              <sourceDirectory>frozen/fom/yard</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>freight</id>
            <goals><goal>generate</goal></goals>
            <configuration>
              <packageName>com.example.freight</packageName>
              <sourceDirectory>frozen/fom/freight</sourceDirectory>
              <mappingFile>frozen/mapping.xml</mappingFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
