#!/usr/bin/env bash
# Usage: check.sh ZIP BUILD
# Uses the zip for Windows under Wine, as a student would. BUILD is the Linux build that it is compared with.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
linux=$(realpath "$2")
work=$(mktemp -d)
export LC_ALL=C.UTF-8 WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
unset WARCAST_DB WARCAST_LANG WARCAST_PLUGIN_PATH LANG LANGUAGE
trap 'wineserver --kill; rm -rf "$work"' EXIT

# expect TEXT COMMAND...: the command, whatever its exit code, must print the text.
expect() {
    local text=$1 output
    shift
    output=$("$@" 2>&1) || true
    if [[ $output != *"$text"* ]]; then
        printf 'FAILED: %s\nIt should print "%s", and printed:\n%s\n' "$*" "$text" "$output" >&2
        exit 1
    fi
    echo "ok: $*"
}

unpack() {
    unzip -q "$1" -d "$work/Carpeta de José"
    prefix=$(echo "$work/Carpeta de José"/warcast-*)
    mkdir -p "$work/path" "$WINEPREFIX"
    printf '#!/bin/sh\nLC_CTYPE=C.UTF-8 exec wine "%s" "$@"\n' "$prefix/bin/warcast.exe" >"$work/path/warcast"
    chmod +x "$work/path/warcast"
    PATH=$work/path:$PATH
    wineserver --persistent || echo "using the wineserver that is already running"
    wineboot --init >/dev/null 2>&1 </dev/null
    cp -r "$prefix/share/doc/warcast/examples" "$work/mis mapas"
    cd "$work/mis mapas"
}

check_names_and_folders() {
    cp reconquest.txt "campaña 🐉.txt"
    expect "Victory: 76 warriors" warcast predict "campaña 🐉.txt"
    expect "campaña 🐉.txt" warcast history
    expect warcast.db ls "$WINEPREFIX"/drive_c/users/*/AppData/Local/warcast
    expect "..\\mis mapas\\island.txt" warcast check '..\mis mapas\*.txt'
    expect 'warcast plan "campaña 🐉.txt"' warcast predict "campaña 🐉.txt" --set Wrives.damage=1 --no-record
    expect "it is a folder" warcast predict races
    expect Duelist env WARCAST_PLUGIN_PATH='nowhere;races' warcast plugins list
    expect "Victory: 76 warriors" wine cmd /c "$(winepath --windows "$prefix/start.cmd")" </dev/null
}

check_same_bytes() {
    local command
    for command in "predict castile.txt --json --no-record" "predict reconquest.txt ambush.txt --csv --no-record" \
        "draw castile.txt --route -o -" "risk battle 30 30 --seed 7 --json --no-record"; do
        # shellcheck disable=SC2086  # the command is several words
        cmp <(warcast $command) <("$linux/bin/warcast" $command)
    done
}

check_log() {
    for seed in 1 2 3 4; do
        warcast --db "compartido ñ.db" --plugins races battle 20 Duelist 25 Ogre --seed "$seed" >/dev/null &
    done
    wait
    "$linux/bin/warcast" --db "compartido ñ.db" risk battle 9 9 >/dev/null
    expect "Verified 5" "$linux/bin/warcast" --db "compartido ñ.db" verify --all
    expect "Verified 5" warcast --db "compartido ñ.db" verify --all
}

check_held_files() {
    x86_64-w64-mingw32-gcc-posix -o hold.exe "$root/tests/windows/hold.c"
    warcast predict reconquest.txt --db held.db >/dev/null
    warcast report last --db held.db -o held.html >/dev/null
    local -x WINEPATH
    WINEPATH=$(winepath --windows "$prefix/bin")
    expect "another program has it open" wine hold.exe answers.csv "warcast grade answers.csv"
    expect "another program has it open" wine hold.exe held.html "warcast report last --db held.db -o held.html"
    expect "another program has it open" wine hold.exe held.db "warcast history --db held.db"
    expect "another program has it open" wine hold.exe held.db "warcast predict reconquest.txt --db held.db"
}

# The student's program is warcast itself, with one number wrong.
check_diagnose() {
    local student=("$(winepath --windows "$prefix/bin/warcast.exe")" predict --no-record --set Radaiteran.health=63)
    mkdir -p "grupo ñ/src"
    echo "the student's own" >"grupo ñ/src/input.txt"
    expect "a battle goes wrong, with Radaiteran" \
        warcast diagnose --in "grupo ñ" --map-at src/input.txt -- "${student[@]}" src/input.txt
    expect "the student's own" cat "grupo ñ/src/input.txt"
    expect "No such file or directory" warcast diagnose -- absent.exe

    x86_64-w64-mingw32-gcc-posix -o linger.exe "$root/tests/windows/linger.c"
    expect "| typed: hola" warcast diagnose --timeout 2 --type hola -- linger.exe '{}'
    if [[ $(wine tasklist) == *linger.exe* ]]; then
        echo "FAILED: diagnose left linger.exe running" >&2
        exit 1
    fi

    expect '"blow":226' warcast trace Wrives attack attack --json
}

# cross_build SOURCE FOLDER
cross_build() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$root/apps/packaging/cross/mingw.cmake" \
        -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING >/dev/null
    ninja -C "$2" >/dev/null
}

check_plugins() {
    cross_build race-in-c dwarves
    expect "dwarves.dll passes" warcast plugins check dwarves/dwarves.dll
    expect "Won in" warcast --plugins dwarves battle 100 Dwarves 1 Wrives --no-record

    expect "Wrote the race Elves" warcast plugins new Elves
    cross_build Elves Elves/build
    expect "elves.dll passes" warcast plugins check Elves/build/elves.dll

    mkdir cut
    head -c 3000 dwarves/dwarves.dll >cut/dwarves.dll
    expect "the library is truncated" warcast --plugins cut plugins list
}

# A plugin's own library is found beside the plugin, and never in the current folder.
check_search_path() {
    mkdir needy
    echo 'int helper(void) { return 0; }' | x86_64-w64-mingw32-gcc-posix -shared -o helper.dll -x c -
    x86_64-w64-mingw32-gcc-posix -shared -o needy/dwarves.dll -I "$prefix/include" race-in-c/dwarves.c \
        -Wl,--require-defined=helper helper.dll
    expect "it cannot be loaded" warcast --plugins needy plugins list
    mv helper.dll needy
    expect "Won in" warcast --plugins needy/dwarves.dll battle 100 Dwarves 1 Wrives --no-record
}

unpack "$(realpath "$1")"
check_names_and_folders
check_same_bytes
check_log
check_held_files
check_diagnose
check_plugins
check_search_path
WARCAST_PROGRAM_FOLDER=$work/path "$linux/tests/apps/transcripts/transcript_tests" --gtest_brief=1
