#!/usr/bin/env bash
# Draws why a case has its answer. See --help.
self=$0
while link=$(readlink "$self"); do
  case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
exec bash "$(dirname "$self")/run-tool.sh" explain "$@"
