#!/usr/bin/env bash
# Usage: bundle.sh FOLDER
# Compiles bundle.ts, and runs it at the top of the checkout. Run this through with-packages.sh.
set -euo pipefail
folder=$(realpath "$1")
cd "$(dirname "$0")/../.."
esbuild apps/web/bundle.ts --bundle --platform=node --external:esbuild --log-level=warning \
    --alias:warcast-module="$folder/module/warcast.js" --outfile="$folder/bundle.cjs"
node "$folder/bundle.cjs" "$folder"
