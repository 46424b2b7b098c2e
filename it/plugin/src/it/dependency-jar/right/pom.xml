<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes its FOM from a dependency. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>right</artifactId>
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
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>fom</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions><execution><goals><goal>generate</goal></goals></execution></executions>
        <configuration>
          <packageName>right</packageName>
          <dependencyModules><module>fleet/*.xml</module></dependencyModules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
