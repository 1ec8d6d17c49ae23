#!/usr/bin/env bash
# Fails if a folder includes one that is not below it, or if the system is called outside core/platform and the terminal.
set -euo pipefail
cd "$(dirname "$0")/.."

# From the lowest to the highest. The folders that one word joins with + do not include each other.
layers=(core/{sdk,platform,base,language,graph,plugin,army,events,game,listener,battle,map,campaign,odds,planner,drawing,balance,classroom}
    db apps/{render,report,engine,commands/common}
    "$(printf 'apps/commands/%s+' campaign races classroom log plugins)" apps/commands/diagnose apps/commands apps/cli+apps/web)

grep -rE '^#include' --include='*.[ch]pp' core db apps plugins | awk -v layers="${layers[*]}" '
    function folder_of(path) {
        while (!(path in rank) && sub(/\/[^\/]*$/, "", path)) {}
        return path
    }
    function complain(cause) { print file " includes " header ", " cause; failed = 1 }
    BEGIN {
        for (layer = split(layers, words, " "); layer > 0; layer--)
            for (count = split(words[layer], folders, "+"); count > 0; count--) rank[folders[count]] = layer
    }
    {
        file = substr($0, 1, index($0, ":") - 1)
        header = substr($2, 2, length($2) - 2)
        path = header
        if (!sub(/^warcast\/db\//, "db/", path) && !sub(/^warcast\//, "core/", path) && $2 ~ /^"/) path = "apps/" path
        from = folder_of(file); to = folder_of(path)
    }
    header ~ /^(sys\/.*|unistd|fcntl|signal|sched|link|dlfcn|iconv|poll|uv|windows)\.h$/ && from != "core/platform" {
        complain("which belongs in core/platform")
    }
    from in rank && to in rank && from != to && rank[to] >= rank[from] && header != "commands/commands.hpp" {
        complain("which is not below it")
    }
    path ~ /^core\/map\/.*\// && from != "core/map" { complain("which is private to the map reader") }
    END { exit failed }'
