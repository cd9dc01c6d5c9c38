@echo off
rem Builds Grid Arcade if its jar is missing or out of date, then runs it. Only the program writes to standard output.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%launcher\target\arcade.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

"%JAVA%" --list-modules <nul 2>nul | findstr /r "java.base@1[7-9] java.base@[2-9][0-9]" >nul
if errorlevel 1 (
    >&2 echo arcade: Java is missing or too old; install a JDK 17 or newer, or point JAVA_HOME at one
    goto failed
)

if not exist "%JAR%" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem -Recurse gt2048\src\main, light-cycles\src\main, launcher\src\main); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
    >&2 echo arcade: Maven is needed to build the games; install Maven 3.6.3 or newer
    goto failed
)
>&2 echo Building Grid Arcade; the first time takes a minute or so...
call mvn -B -q -Dquick "-Dmaven.test.skip=true" -f "%ROOT%pom.xml" -pl launcher -am package <nul 1>&2
if errorlevel 1 (
    >&2 echo arcade: the build failed; Maven's messages are above
    goto failed
)

:run
rem Java would let hundreds of megabytes of the 2048 solver's short-lived boards pile up before collecting any.
set "HEAP="
if "%~1"=="2048" set "HEAP=-XX:+UseSerialGC -Xmn16m"
"%JAVA%" %HEAP% -Darcade.script=true -jar "%JAR%" %*
set "STATUS=%errorlevel%"
if "%STATUS%"=="0" exit /b 0
goto wait

:failed
set "STATUS=1"

:wait
rem A double click gives no arguments, and a console of its own that would close before the error can be read.
if not "%~1"=="" exit /b %STATUS%
setlocal EnableDelayedExpansion
set "CALLER=!cmdcmdline!"
if not "!CALLER:%~nx0=!"=="!CALLER!" pause 1>&2
exit /b %STATUS%
