#!/bin/sh
# Runs a command in a new network namespace that has only loopback, with the tools of .tools/ first on PATH.
set -eu

PATH="$PWD/.tools/bin:$PATH:/usr/sbin:/sbin"
for tool in unshare ip act; do
  if ! command -v "$tool" >/dev/null; then
    echo "The recipe tests need Linux and $tool, so run bash .ci/install or put it on PATH." >&2
    exit 1
  fi
done

# Only root may make a network namespace. Anyone else becomes root in a user namespace of their own.
as_root=$([ "$(id -u)" = 0 ] || echo --map-root-user)
exec unshare --net ${as_root:+"$as_root"} sh -c 'ip link set lo up && exec "$@"' sh "$@"
