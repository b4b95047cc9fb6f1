#!/usr/bin/env bash
# Looks for a small input on which a solution fails. See --help.
exec bash "$(dirname "$0")/run-tool.sh" stress "$@"
