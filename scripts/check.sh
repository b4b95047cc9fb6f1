#!/usr/bin/env bash
# Judges a solution over sample files. See --help.
exec bash "$(dirname "$0")/run-tool.sh" check "$@"
