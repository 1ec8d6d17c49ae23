#!/bin/sh
# Usage: generate.sh PROGRAM PAGE
# Writes the man page from the program's own --help, for every command and every bundled game.
set -eu

program=$1
page=$2
here=$(dirname "$0")

# With these unset, the program finds no plugin but those that come with it.
unset HOME XDG_DATA_HOME WARCAST_PLUGIN_PATH
export WARCAST_LANG=en

describe() (
    help=$("$program" "$@" --help)
    printf '%s\n' "$help" | awk -v command="$*" -f "$here/help.awk"
    for inner in $(printf '%s\n' "$help" | sed -n '/^Commands.*:$/,/^$/s/^  \([^ ][^ ]*\).*/\1/p'); do
        describe "$@" "$inner"
    done
)

mkdir -p "$(dirname "$page")"
{
    printf '.TH WARCAST 1 "" "%s" "User Commands"\n.nr HY 0\n.nh\n.ad l\n' "$("$program" --version)"
    describe
    cat "$here/closing.man"
} >"$page.new"
mv "$page.new" "$page"
