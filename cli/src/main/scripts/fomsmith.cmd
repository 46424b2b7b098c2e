@echo off
rem Runs Fomsmith on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS holds options for Java.
setlocal
set "FOMSMITH_JAVA=java"
if defined JAVA_HOME set "FOMSMITH_JAVA=%JAVA_HOME%\bin\java"
set "FOMSMITH_CLASSES=%~dp0..\lib\*"
if defined FOMSMITH_CLASSPATH set "FOMSMITH_CLASSES=%FOMSMITH_CLASSPATH%;%FOMSMITH_CLASSES%"
if defined RTI_HOME set "FOMSMITH_CLASSES=%FOMSMITH_CLASSES%;%RTI_HOME%\lib\portico.jar"
"%FOMSMITH_JAVA%" --enable-native-access=ALL-UNNAMED %JAVA_OPTS% -cp "%FOMSMITH_CLASSES%" org.fomsmith.cli.Main %*
exit /b %ERRORLEVEL%
