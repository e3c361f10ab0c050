#!/bin/sh
# Double-click this to install highdie if need be, serve it and open the browser.
exec sh "$(dirname -- "$0")/scripts/start" "$@"
