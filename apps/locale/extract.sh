#!/usr/bin/env bash
# Prints the template of a catalogue: every sentence in the source. Those of Risk, of Lua, of the report's page and of
# the web app get a context of their own, by which the program finds them.
set -euo pipefail
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8

# sentences CONTEXT FIND_ARGUMENTS...
sentences() {
    local context=$1
    shift
    find "$@" \( -name '*.[ch]pp' -o -name '*.js' \) -print | sort |
        xgettext --files-from=- --output=- --from-code=UTF-8 --add-location=file --no-wrap \
            --add-comments=Translators: --keyword= --keyword=msg --keyword=msg_as:1c,2 --keyword=plural:1,2 \
            --keyword=translatable 2>/dev/null |
        sed -e 's/charset=CHARSET/charset=UTF-8/' -e '/^#, .*-format/d' |
        awk -v context="$context" '/^$/ { body = 1 }
            body && context != "" && /^msgid / && last !~ /^msgctxt / { print "msgctxt \"" context "\"" }
            { print; last = $0 }'
}

# script_sentences CONTEXT FOLDER: xgettext knows no TypeScript, so esbuild first turns it into JavaScript.
script_sentences() (
    scripts=$(mktemp -d)
    trap 'rm -rf "$scripts"' EXIT
    find "$2" \( -name '*.ts' -o -name '*.tsx' -o -name '*.js' \) ! -name '*.d.ts' -print0 |
        xargs -0 esbuild --charset=utf8 --log-level=error --outbase=. --outdir="$scripts"
    cd "$scripts"
    sentences "$1" apps | sed '/^#: /s/\.js\b//g'
)

# The comments of the scripts that `plugins new` writes. One that is indented further is code.
template_sentences() {
    grep -ohP '^.*?-- \K[^ ].*' apps/commands/plugins/template/*.lua.in |
        sed -e 's/"/\\"/g' -e 's/.*/\nmsgid "&"\nmsgstr ""/'
}

msgcat --no-wrap --add-location=file --use-first \
    <(sentences "" core db apps plugins \( -path plugins/risk -o -path plugins/lua -o -name '*.js' \) -prune -o) \
    <(sentences risk plugins/risk) <(sentences lua plugins -path "plugins/lua/*") \
    <(script_sentences page apps/report/page) <(script_sentences app apps/web) <(template_sentences)
