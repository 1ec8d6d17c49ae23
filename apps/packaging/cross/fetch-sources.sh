#!/usr/bin/env bash
# Usage: fetch-sources.sh FOLDER
# Unpacks Debian's source of each library that a cross build compiles, as FOLDER/NAME. It asks the mirrors that
# the machine already uses, through a private copy of their list, so nothing on the system changes.
set -euo pipefail
folder=$(realpath -m "$1")
[[ ! -d $folder ]] || exit 0

work=$folder.partial
rm -rf "$work"
mkdir -p "$work/apt/lists/partial" "$work/sources"
cd "$work"
# shellcheck disable=SC2016  # apt fills in these fields
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Label: Debian' 'Created-By: Packages' |
    sort -u >apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
    -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update

for name in sqlite3 sqlitecpp utf8proc lua5.4 libuv1; do
    "${apt[@]}" source --download-only "$name" >/dev/null
    dpkg-source -q --no-check --extract "$name"_*.dsc "sources/$name"
done
(cd sources/sqlite3 && ./configure && make sqlite3.c) >sqlite3.log 2>&1

mv sources "$folder"
rm -rf "$work"
