#!/usr/bin/env bash
# Usage: check.sh TEMPLATE CATALOGUE
# Fails if the catalogue is malformed, lacks a sentence of the template, or has other placeholders than English.
set -euo pipefail
export LC_ALL=C.UTF-8
template=$1
catalogue=$2

if ! grep -q '^msgid ".\+"' "$template"; then
    echo "$template has no sentences" >&2
    exit 1
fi
msgfmt --check --output-file=/dev/null "$catalogue"
msgcmp --no-fuzzy-matching "$catalogue" "$template"

# gettext has no check that lets {} and {0} stand for each other. A plural's last form must have the
# placeholders of the English plural; the others may have those of the singular.
msgcat --no-wrap "$catalogue" | awk '
    function placeholders(text,    seen, place, list) {
        for (place = 0; match(text, /[{][0-9]?[}]/); text = substr(text, RSTART + RLENGTH)) {
            if (RLENGTH == 3) place = substr(text, RSTART + 1, 1)
            seen[place++] = 1
        }
        for (place = 0; place < 100; place++) if (place in seen) list = list " " place
        return list
    }
    function end_entry(    one, many, form, found) {
        one = placeholders(field["msgid"])
        many = "msgid_plural" in field ? placeholders(field["msgid_plural"]) : one
        for (form in field) {
            found = placeholders(field[form])
            if (form ~ /^msgstr/ && found != many && (found != one || form == keyword)) {
                print "the placeholders differ: " field["msgid"] " => " field[form] >"/dev/stderr"
                failed = 1
            }
        }
        split("", field)
    }
    /^msg/ { keyword = $1; sub(/^[^ ]* /, "") }
    /^"/ { field[keyword] = field[keyword] $0 }
    /^$/ { end_entry() }
    END { end_entry(); exit failed }'
