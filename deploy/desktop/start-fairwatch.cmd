@echo off
rem Starts the monitor and opens its dashboard. The event is kept beside this file, and so are the
rem settings, if there is a fairwatch.toml.
pushd "%~dp0"
set settings=
if exist fairwatch.toml set settings=--config fairwatch.toml
fairwatch.exe watch --open %settings%
if errorlevel 1 pause
