#!/bin/sh
# Starts the monitor and opens its dashboard. The event is kept beside this file, and so are the
# settings, if there is a fairwatch.toml.
cd "$(dirname "$0")" || exit
[ -f fairwatch.toml ] && set -- --config fairwatch.toml "$@"
exec ./fairwatch watch --open "$@"
