<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fomsmith</groupId>
    <artifactId>fomsmith-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fomsmith-rti-1516e</artifactId>
  <name>Fomsmith IEEE 1516e binding</name>
  <description>Runs federates on Portico or another IEEE 1516-2010 RTI.</description>

  <dependencies>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-hla</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-ieee1516e-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <!-- Only an automatic module can read an RTI's jar on the class path. -->
              <Automatic-Module-Name>org.fomsmith.rti.ieee1516e</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
