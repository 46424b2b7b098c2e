<?xml version="1.0" encoding="UTF-8"?>
<!-- Aliases, renames, a codec of one's own and the management classes, on a FOM that is left as it is. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>own-settings</artifactId>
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
        <executions><execution><goals><goal>generate</goal></goals></execution></executions>
        <configuration>
          <packageName>fleet</packageName>
          <aliases><alias>knots = Knots</alias></aliases>
          <renames><rename>Ship = Vessel</rename></renames>
          <codecs><codec>Knots = java.time.Duration via com.example.Use.SECONDS</codec></codecs>
          <management>true</management>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
