#!/usr/bin/env bash
# Reports the lines that the tests reached in a coverage build. Fails at or below 92%, for any plugin or in all.
set -euo pipefail

build=$1
root=$(cd "$(dirname "$0")/.." && pwd)
lines=$build/coverage.csv

gcovr --root "$root" --object-directory "$build" -j "$(nproc)" --exclude "$root/tests/" --exclude "$root/docs/" \
    --exclude '.*/generated/' --exclude-throw-branches --csv "$lines" --txt "$build/coverage.txt" \
    "$build/core" "$build/db" "$build/apps" "$build/plugins"

awk -F, -v plugins="$(cd "$root/plugins" && echo */)" '
    function show(part) {
        share = total[part] ? 100 * reached[part] / total[part] : 0
        fails = share <= 92
        printf "%-22s %5d of %5d lines  %5.1f%%%s\n", part, reached[part], total[part], share, fails ? "  too low" : ""
        return fails
    }
    NR > 1 {
        split($1, folder, "/")
        part = folder[1] == "plugins" ? "plugins/" folder[2] "/" : folder[1] "/"
        total[part] += $2; reached[part] += $3
        total["all"] += $2; reached["all"] += $3
    }
    END {
        count = split("core/ db/ apps/ " plugins, parts, " ")
        for (i = 1; i <= count; i++) failed += show(i > 3 ? "plugins/" parts[i] : parts[i])
        exit failed + show("all") > 0
    }' "$lines"
echo "Lines not reached are listed in $build/coverage.txt"
