<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>projects</artifactId>
    <version>1</version>
  </parent>

  <artifactId>own-providers</artifactId>
  <description>Providers by a stranger, which see only the exported packages.</description>

  <dependencies>
    <dependency>
      <groupId>dev.webctx</groupId>
      <artifactId>webctx-core</artifactId>
      <version>${webctx.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.webctx</groupId>
      <artifactId>webctx-provider-kit</artifactId>
      <version>${webctx.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.webctx</groupId>
      <artifactId>webctx-ranking</artifactId>
      <version>${webctx.version}</version>
    </dependency>
    <!-- The application's own Tika, which the kit's copy must not disturb. -->
    <dependency>
      <groupId>org.apache.tika</groupId>
      <artifactId>tika-core</artifactId>
      <version>3.3.3</version>
    </dependency>
    <dependency>
      <groupId>dev.webctx</groupId>
      <artifactId>webctx-testkit</artifactId>
      <version>${webctx.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- The refresh contract crawls a site. -->
    <dependency>
      <groupId>dev.webctx</groupId>
      <artifactId>webctx-site</artifactId>
      <version>${webctx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- The refresh contract starts a second JVM with the class path. -->
    <surefire.useModulePath>false</surefire.useModulePath>
  </properties>
</project>
