#!/usr/bin/env bash
# Lints the scripts of the report, of the app and of their tests, and checks the types of the first two.
set -euo pipefail

cd "$(dirname "$0")/../.."
apps/web/with-packages.sh eslint --config apps/web/eslint.config.js --max-warnings 0 apps/report apps/web tests
apps/web/with-packages.sh tsc --project apps/web/tsconfig.json
