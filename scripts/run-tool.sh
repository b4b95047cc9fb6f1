#!/usr/bin/env bash
# Builds the tools, and runs one of them in the caller's directory.
set -eu
here=$(dirname "$0")
tool=$1
shift
if ! command -v cargo >/dev/null; then
  echo "error: cargo was not found; install Rust first" >&2
  exit 2
fi
profile=release
if [ "$tool" = check ]; then profile=quick-build; fi
# The tool runs on this machine, whichever target cargo is set to build for.
host=$(cargo -vV | sed -n 's/^host: //p')
manifest=$(CDPATH='' cd -P "$here" && pwd)/Cargo.toml
# Cargo only says where the tool is. If cargo started the real run, the judged
# program would inherit cargo's library path, and start more slowly.
path=$(cargo run --quiet --manifest-path "$manifest" --target "$host" \
  --profile "$profile" --example commands -- --own-path </dev/null) || exit 2
exec "$path" "$tool" "$here" "$@"
