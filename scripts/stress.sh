#!/usr/bin/env bash
# Looks for a small input on which a solution fails. See --help.
self=$0
while link=$(readlink "$self"); do
  case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
exec bash "$(dirname "$self")/run-tool.sh" stress "$@"
