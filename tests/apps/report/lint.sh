#!/usr/bin/env bash
# Lints the JavaScript of the HTML report and of its tests, and checks its types.
set -euo pipefail

cd "$(dirname "$0")/../../.."
tests/apps/report/with-packages.sh eslint --config tests/apps/report/eslint.config.js --max-warnings 0 apps/report tests/apps/report
tests/apps/report/with-packages.sh tsc --project tests/apps/report/tsconfig.json
