<?xml version="1.0" encoding="UTF-8"?>
<!-- A library of ships, one that extends it, and a project on both. The versions come from the BOM. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>libraries</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>fleet</module>
    <module>harbour</module>
    <module>school</module>
  </modules>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-bom</artifactId>
        <version>@project.version@</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-embedded</artifactId>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.fomsmith</groupId>
          <artifactId>fomsmith-maven-plugin</artifactId>
          <version>@project.version@</version>
          <executions><execution><goals><goal>generate</goal></goals></execution></executions>
          <configuration>
            <packageName>com.example.${project.artifactId}</packageName>
            <failOnWarning>true</failOnWarning>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
