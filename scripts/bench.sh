#!/usr/bin/env bash
# Times the solutions against a program that only reads its input. See --help.
exec bash "$(dirname "$0")/run-tool.sh" bench "$@"
