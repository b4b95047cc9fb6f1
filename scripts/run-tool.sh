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
profile=release
if [ "$tool" = check ]; then profile=dev; fi
# The tool runs on this machine, whichever target cargo is set to build for.
host=$(cargo -vV | sed -n 's/^host: //p')
manifest=$(CDPATH='' cd -P "$here" && pwd)/Cargo.toml
# Cargo only says where the tool is. Were it to start the real run, it would hand
# its library path to the judged program, and slow that program's start.
path=$(cargo run --quiet --manifest-path "$manifest" --target "$host" \
  --profile "$profile" --example "$tool" -- --own-path </dev/null) || exit 2
exec "$path" "$here" "$@"
