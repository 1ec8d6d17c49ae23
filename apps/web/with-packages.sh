#!/usr/bin/env bash
# Runs a command with the npm packages of package.json in reach, and first installs them in build/npm if need be.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
packages=$here/../../build/npm

# Tests start side by side: the first installs, and the others wait for it.
mkdir -p "$packages"
exec 9>"$packages/install.lock"
flock 9
if ! cmp -s "$here/package-lock.json" "$packages/installed.json"; then
    cp "$here/package.json" "$here/package-lock.json" "$packages"
    (cd "$packages" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
    cp "$here/package-lock.json" "$packages/installed.json"
fi
exec 9>&-

NODE_PATH=$packages/node_modules PATH=$packages/node_modules/.bin:$PATH exec "$@"
