@echo off
rem Starts the monitor and opens its dashboard. The event is kept beside this file.
pushd "%~dp0"
fairwatch.exe watch --open
if errorlevel 1 pause
