#!/usr/bin/env bash
# Runs a command with the npm packages of package.json in reach, and first installs them in build/npm if need be.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
packages=$here/../../../build/npm

if ! cmp -s "$here/package-lock.json" "$packages/installed.json"; then
    mkdir -p "$packages"
    cp "$here/package.json" "$here/package-lock.json" "$packages"
    (cd "$packages" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
    cp "$here/package-lock.json" "$packages/installed.json"
fi
NODE_PATH=$packages/node_modules PATH=$packages/node_modules/.bin:$PATH exec "$@"
