<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fomsmith</groupId>
    <artifactId>fomsmith-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>fomsmith-examples</artifactId>
  <name>Fomsmith examples</name>
  <description>Example federates, with their generated sources checked in.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- The package whose Demo the profile "demo" runs, and its arguments. -->
    <example>range</example>
    <args/>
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
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.fomsmith</groupId>
      <artifactId>fomsmith-modules</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>org.fomsmith.examples</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.fomsmith</groupId>
        <artifactId>fomsmith-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <outputDirectory>src/generated/java</outputDirectory>
          <resourceOutputDirectory>src/generated/resources</resourceOutputDirectory>
        </configuration>
        <executions>
          <execution>
            <id>dis</id>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.examples.dis</packageName>
              <sourceDirectory>../foms/dis-like</sourceDirectory>
              <motions>
                <motion>Entity: Kinematics</motion>
              </motions>
            </configuration>
          </execution>
          <execution>
            <id>jvb</id>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.examples.jvb</packageName>
              <sourceDirectory>../foms/jvb-like</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>space</id>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.examples.space</packageName>
              <sourceDirectory>../foms/formation</sourceDirectory>
            </configuration>
          </execution>
          <execution>
            <id>queues</id>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <packageName>org.fomsmith.examples.queues</packageName>
              <sourceDirectory>../foms/queues</sourceDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>demo</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <commandlineArgs>-Dfomsmith.rti=embedded -Djava.util.logging.SimpleFormatter.format=%5$s%6$s%n -classpath %classpath org.fomsmith.examples.${example}.Demo ${args}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
