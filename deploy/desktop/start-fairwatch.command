#!/bin/sh
# Starts the monitor and opens its dashboard. The event is kept beside this file.
cd "$(dirname "$0")" && exec ./fairwatch watch --open
