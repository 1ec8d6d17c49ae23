#!/usr/bin/env bash
# Rebuilds the class diagram and the report from their sources.
set -euo pipefail
cd "$(dirname "$0")"

dot -Tjpg sources/class-diagram.dot -o class-diagram.jpg
SOURCE_DATE_EPOCH=0 TZ=UTC groff -ms -t -Tpdf -dpaper=a4 -P-pa4 sources/report.ms >report.pdf
