#!/usr/bin/env bash
# Gives each catalogue the sentences that are new in the source, and drops those that are gone.
set -euo pipefail
cd "$(dirname "$0")"
template=$(mktemp)
trap 'rm -f "$template"' EXIT

./extract.sh >"$template"
for catalogue in *.po; do
    msgmerge --quiet --no-wrap --add-location=file "$catalogue" "$template" |
        msgattrib --no-obsolete --no-wrap --add-location=file --output-file="$catalogue.new"
    mv "$catalogue.new" "$catalogue"
    msgfmt --statistics --verbose --output-file=/dev/null "$catalogue"
done
