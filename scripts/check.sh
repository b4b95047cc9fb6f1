#!/usr/bin/env bash
# Judges a solution over sample files. See --help.
self=$0
while link=$(readlink "$self"); do
  case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
exec bash "$(dirname "$self")/run-tool.sh" check "$@"
