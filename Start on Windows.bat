@echo off
rem Double-click this to install highdie if need be, serve it and open the browser.
rem Paths are relative, so that no character in the folder's name can be taken for part of a command.
setlocal
title highdie
pushd "%~dp0"
if not exist scripts\install.py goto zipped

rem The Microsoft Store's stand-in for Python fails this check, as a missing or an old Python does.
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
call %python% -c "%check%" >nul 2>&1
if %errorlevel% neq 0 set "python=python"
call %python% -c "%check%" >nul 2>&1
if %errorlevel% neq 0 goto no_python

rem The installer looks for a better Python than this one, and ends with 3 if none will do.
call %python% scripts\install.py
if %errorlevel% equ 3 goto no_python
if %errorlevel% neq 0 goto failed
.venv\Scripts\python.exe -m highdie serve --open %*
if %errorlevel% neq 0 goto failed
exit /b 0

:zipped
echo This file needs the rest of highdie beside it, and may still be inside the ZIP file.
echo Right-click the ZIP file, choose "Extract All", and double-click this file in the folder that appears.
goto failed

:no_python
echo highdie needs 64-bit Python, which is free. Version 3.14 is best: a newer one cannot run dice scripts.
echo Press a key to go to its download page. Under Python 3.14, choose "Windows installer (64-bit)".
echo Install it, then double-click this file again.
pause >nul
start "" https://www.python.org/downloads/windows/
exit /b 2

:failed
echo.
pause
exit /b 1
