@echo off
rem Runs Fomsmith on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS holds options for Java.
setlocal
set "FOMSMITH_JAVA=java"
if defined JAVA_HOME set "FOMSMITH_JAVA=%JAVA_HOME%\bin\java"
"%FOMSMITH_JAVA%" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.fomsmith.cli.Main %*
exit /b %ERRORLEVEL%
