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

  <artifactId>fomsmith-it-compatibility</artifactId>
  <name>Fomsmith compatibility tests</name>
  <description>The record of the public API, and the federates and files that each release has frozen.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-embedded</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-1516e</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-hla13</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-dis</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- The standard's types are in the signatures of RawRti. -->
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-ieee1516e-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-modules</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-recording</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rpr</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-spacefom</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>frozen/generated/resources</directory>
      </resource>
      <resource>
        <directory>frozen-1.1/library/generated/resources</directory>
      </resource>
      <resource>
        <directory>frozen-1.1/extension/generated/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/frozen/generated/java</root>
                <root>${project.basedir}/frozen-1.1/library/generated/java</root>
                <root>${project.basedir}/frozen-1.1/extension/generated/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
