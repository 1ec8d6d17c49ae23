#!/usr/bin/env bash
# Reports the lines that the tests reached in a coverage build. Fails at or below 92%, for any part or in all.
set -euo pipefail

build=$1
root=$(cd "$(dirname "$0")/.." && pwd)

llvm-profdata-19 merge --sparse "$build"/counts/*.profraw -o "$build/coverage.profdata"
mapfile -t binaries < <(find "$build/lib" "$build/tests" -type f \( -name '*.so' -o -name '*_tests' \) -printf '--object=%p\n')
counted=("$build/bin/warcast" "${binaries[@]}" --instr-profile="$build/coverage.profdata" --sources "$root"/{core,db,apps,plugins})
# llvm-cov warns of "mismatched data" for inline functions that one binary declares and never calls. That is harmless.
llvm-cov-19 show --show-instantiations=false "${counted[@]}" >"$build/coverage.txt"

llvm-cov-19 export --format=lcov --skip-functions --skip-branches "${counted[@]}" |
    awk -F '[:,]' -v root="$root/" -v plugins="$(cd "$root/plugins" && echo */)" '
    function show(part) {
        share = total[part] ? 100 * reached[part] / total[part] : 0
        fails = share <= 92
        printf "%-22s %5d of %5d lines  %5.1f%%%s\n", part, reached[part], total[part], share, fails ? "  too low" : ""
        return fails
    }
    $1 == "SF" {
        split(substr($0, length("SF:" root) + 1), folder, "/")
        part = folder[1] == "plugins" ? "plugins/" folder[2] "/" : folder[1] "/"
    }
    $1 == "DA" {
        total[part]++; reached[part] += $3 > 0
        total["all"]++; reached["all"] += $3 > 0
    }
    END {
        count = split("core/ db/ apps/ " plugins, parts, " ")
        for (i = 1; i <= count; i++) failed += show(i > 3 ? "plugins/" parts[i] : parts[i])
        exit failed + show("all") > 0
    }'
echo "How often each line ran is in $build/coverage.txt"
