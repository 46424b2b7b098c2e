<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fomsmith</groupId>
    <artifactId>fomsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fomsmith-it-federation</artifactId>
  <name>Fomsmith federation tests</name>
  <description>Tests with several federates, on every back end.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-rti-1516e</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-ieee1516e-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <id>probe</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.probe</packageName>
              <sourceDirectory>src/test/fom/probe</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>later</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.later</packageName>
              <sourceDirectory>src/test/fom/later</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>battle</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.battle</packageName>
              <sourceDirectory>../../foms/battle</sourceDirectory>
              <motions>
                <motion>Entity: Kinematics</motion>
              </motions>
            </configuration>
          </execution>
          <execution>
            <id>structs</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.structs</packageName>
              <sourceDirectory>../../foms/dis-like</sourceDirectory>
              <motions>
                <motion>Entity: Kinematics</motion>
              </motions>
              <mapping>../../foms/mappings/dis-like.xml</mapping>
            </configuration>
          </execution>
          <execution>
            <id>pdu</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.pdu</packageName>
              <sourceDirectory>../../foms/dis-pdu</sourceDirectory>
              <motions>
                <motion>EntityState: Pdu.Kinematics</motion>
              </motions>
              <mapping>../../foms/mappings/dis-pdu.xml</mapping>
            </configuration>
          </execution>
          <execution>
            <id>fields</id>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.it.fields</packageName>
              <sourceDirectory>../../foms/dis-fields</sourceDirectory>
              <motions>
                <motion>Body: position = X Y Z; velocity = VX VY VZ; acceleration = AX AY AZ; orientation = Psi Theta Phi; angularVelocity = WX WY WZ</motion>
              </motions>
              <mapping>../../foms/mappings/dis-fields.xml</mapping>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
