#!/usr/bin/env bash
# Builds one of the tools and runs it in the caller's directory. `cargo run`
# would hand its library path to the judged program, and slow its start.
set -eu
here=$(dirname "$0")
tool=$1
shift
features=
if [ "$tool" = explain ]; then features=pictures; fi
if ! command -v cargo >/dev/null; then
  echo "error: cargo was not found; install Rust first" >&2
  exit 2
fi
cargo build --quiet --manifest-path "$here/Cargo.toml" --target-dir "$here/../target" \
  --example "$tool" --features "$features" </dev/null || exit 2
exec "$here/../target/debug/examples/$tool" "$here" "$@"
