#!/usr/bin/env bash
# Usage: tests/install/check.sh PACKAGES
# Uses the .deb and the tarball in that folder as a stranger would, outside the checkout. It needs no root.
set -euo pipefail

packages=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
cd "$scratch"

export HOME=$scratch/home CMAKE_GENERATOR=Ninja
unset XDG_DATA_HOME WARCAST_DB WARCAST_PLUGIN_PATH CMAKE_PREFIX_PATH WARCAST_LANG LANGUAGE LC_ALL LC_MESSAGES LANG
prefix="$scratch/moved prefix"
warcast=$prefix/bin/warcast
examples=$prefix/share/doc/warcast/examples

fail() {
    echo "$*" >&2
    exit 1
}

# says PATTERN COMMAND...: the command succeeds, and its output matches.
says() {
    "${@:2}" | tee output
    grep -q -e "$1" output || fail "expected \"$1\" from: ${*:2}"
}

# Runs a step in a folder of its own, and shows its output only if it fails.
step() {
    local began=$SECONDS
    mkdir "$1"
    (cd "$1" && "$1") >"$1.log" 2>&1 &
    wait $! || fail "$(cat "$1.log")"$'\n'"install check: $1 failed"
    echo "install check: $1 passed in $((SECONDS - began)) s"
}

unpack() {
    dpkg-deb --extract "$packages"/warcast_*.deb deb
    mkdir tarball
    tar -xzf "$packages"/warcast-*.tar.gz -C tarball --strip-components=1
    gunzip -r deb/usr/share/man
    rm deb/usr/share/doc/warcast/changelog.gz
    diff -r deb/usr tarball
    says 'libxxhash0' dpkg-deb --field "$packages"/warcast_*.deb Depends
    if grep -rIF "$checkout/" tarball; then
        fail "these files name the checkout"
    fi
    mv deb/usr "$prefix"
}

# The two errors that are let pass need a licence and a maintainer's name.
debian_policy() {
    lintian --fail-on error --suppress-tags no-copyright-file,malformed-contact "$packages"/warcast_*.deb
}

prediction() {
    says '^warcast [0-9]' "$warcast" --version
    says "$prefix/lib/warcast/plugins/wrives.so" "$warcast" plugins list
    says '"outcome":' "$warcast" predict "$examples/reconquest.txt" --json
    says '"ok":true' "$warcast" verify last --json
}

spanish() {
    says '^Uso: warcast' env LANGUAGE=es "$warcast" --help
    says 'pasa las pruebas' "$warcast" --lang es plugins check "$prefix/lib/warcast/plugins/wrives.so"
}

man_page() {
    says '' groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/warcast.1" 2>warnings
    [[ ! -s warnings ]] || fail "$(cat warnings)"
    for part in predict plan 'plugins check' 'plugins new' 'risk odds'; do
        grep -qx " *warcast $part" output || fail "the man page lacks $part"
    done
}

# Every link of the installed manual leads to a file that is installed too.
manual() {
    local folder=$prefix/share/doc/warcast page link
    says 'developers/architecture.md' cat "$folder/README.md"
    while IFS=: read -r page link; do
        [[ $link == http* || -e $(dirname "$page")/$link ]] || fail "$page links to $link, which is not installed"
    done < <(grep -roP --include='*.md' '\]\(\K[^)#]+' "$folder")
}

# No package but warcast can be found from here on.
without_libraries() {
    for package in fmt spdlog SQLite3 SQLiteCpp PkgConfig; do
        echo "set(CMAKE_DISABLE_FIND_PACKAGE_$package ON)"
    done >bare.cmake
    export CMAKE_TOOLCHAIN_FILE=$PWD/bare.cmake
}

new_race() {
    without_libraries
    "$warcast" plugins new Elves | sed -n 's/^  //p' >commands
    says 'Elves.*Wrives' sh -e commands
}

race_in_c() {
    without_libraries
    cmake -S "$examples/race-in-c" -B build -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build build
    "$warcast" plugins check build/dwarves.so
}

lacking_libraries() {
    without_libraries
    if cmake -S "$examples/library" -B build -DCMAKE_PREFIX_PATH="$prefix" 2>errors; then
        fail "warcast::db was found without its dependencies"
    fi
    says libsqlitecpp-dev cat errors
}

library() {
    cmake -S "$examples/library" -B build -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build build
    says 'Recorded as run 1' build/scout "$examples/reconquest.txt" log.db
    says '"ok":true' "$warcast" --db log.db verify 1 --json
}

# Each public header compiles alone, from the installed tree. The standard headers are most of the cost, so
# they are compiled once, beforehand: this finds a warcast header that is missing, and not a standard one.
headers() {
    grep -rhE '^#include <[a-z_]+>' "$prefix/include" | sort -u >standard.hpp
    c++ -std=c++20 standard.hpp -o standard.hpp.gch
    find "$prefix/include" -name '*.hpp' -exec \
        c++ -std=c++20 -w -fsyntax-only -include standard.hpp -I "$prefix/include" -x c++ {} +
    cc -std=c99 -pedantic -Werror -fsyntax-only -x c "$prefix"/include/warcast/sdk/*.h
}

# It builds the libraries and the bundled plugins, unoptimised, and not the program.
fetch_content() {
    git init -q repository
    (cd repository && git --work-tree "$checkout" add -A && git -c user.name=check -c user.email= commit -qm Snapshot)
    cmake -S "$here/fetching" -B build -DWARCAST_URL="file://$PWD/repository" \
        -DWARCAST_COMMIT="$(git -C repository rev-parse HEAD)" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,rapidcheck,benchmark}=ON
    cmake --build build -j "$(nproc)"
    says 'Recorded as run 1' build/scout "$examples/reconquest.txt" log.db
    "$warcast" plugins check build/dwarves.so
}

step unpack
step fetch_content &
fetching=$!
for name in debian_policy prediction spanish man_page manual new_race race_in_c lacking_libraries library headers; do
    step "$name"
done
wait "$fetching"
