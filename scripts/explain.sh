#!/usr/bin/env bash
# Draws why a case has its answer. See --help.
exec bash "$(dirname "$0")/run-tool.sh" explain "$@"
