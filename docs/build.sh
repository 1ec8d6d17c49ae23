#!/usr/bin/env bash
# Rebuilds the class diagram and the report, in English and Spanish, from their sources.
set -euo pipefail
cd "$(dirname "$0")"

dot -Tjpg sources/class-diagram.dot -o class-diagram.jpg
for report in report informe; do
    SOURCE_DATE_EPOCH=0 TZ=UTC groff -Kutf8 -ms -t -Tpdf -dpaper=a4 -P-pa4 "sources/$report.ms" >"$report.pdf"
done
