#!/usr/bin/env bash
# Times the solutions against a program that only reads its input. See --help.
self=$0
while link=$(readlink "$self"); do
  case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
exec bash "$(dirname "$self")/run-tool.sh" bench "$@"
