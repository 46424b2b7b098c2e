<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of JUnit and other libraries would be imported with it. -->
  <groupId>org.fomsmith</groupId>
  <artifactId>fomsmith-bom</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>
  <name>Fomsmith BOM</name>
  <description>The versions of Fomsmith's artifacts.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rti-embedded</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rti-hla</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rti-1516e</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rti-hla13</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rti-dis</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-modules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-dynamic</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-recording</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-rpr</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-spacefom</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-codegen</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-fom-parser</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <!-- So that "mvn spotless:apply" finds the plugin in every module. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
