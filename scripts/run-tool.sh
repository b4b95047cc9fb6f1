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
# Git Bash does not convert a path such as /c/[백준] for a Windows program. Only its
# pwd has -W, which gives the Windows form.
manifest=$(CDPATH='' cd -P "$here" && { pwd -W 2>/dev/null || pwd; })/Cargo.toml
arguments=()
for word in "$here" "$@"; do
  if [[ $word == /*[][]* ]] && folder=$({ cd "${word%/*}/" && pwd -W; } 2>/dev/null); then
    word=${folder%/}/${word##*/}
  fi
  arguments+=("$word")
done
# Cargo only says where the tool is. If cargo started the real run, the judged
# program would inherit cargo's library path, and start more slowly.
path=$(cargo run --quiet --manifest-path "$manifest" --target "$host" \
  --profile "$profile" --example commands -- --own-path </dev/null) || exit 2
exec "$path" "$tool" "${arguments[@]}"
