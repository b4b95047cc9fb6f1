#!/usr/bin/env bash
# Builds one of the tools and runs it in the caller's directory.
set -eu
here=$(dirname "$0")
tool=$1
shift
if ! command -v cargo >/dev/null; then
  echo "error: cargo was not found; install Rust first" >&2
  exit 2
fi
# The tool runs on this machine, whichever target cargo is set to build for.
host=$(cargo -vV | sed -n 's/^host: //p')
# Cargo only says where the tool is. Were it to start the real run, it would hand
# its library path to the judged program, and slow that program's start.
path=$(cargo run --quiet --manifest-path "$here/Cargo.toml" --target "$host" \
  --example "$tool" -- --own-path </dev/null) || exit 2
exec "$path" "$here" "$@"
