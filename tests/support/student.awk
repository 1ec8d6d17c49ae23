# A student's solution of the exercise, which starts in a millisecond. `-v habit=WORD` gives it a flaw.
NF == 1 { count = $1 }
NF == 4 { people[$1] = $2; race[$1] = $3; side[$1] = $4 }
NF == 3 && $2 == "->" { start = $1; goal = $3 }
NF == 3 && $2 != "->" { add_road($1, $2, $3); add_road($2, $1, $3) }

function add_road(from, to, cost) { if (!((from, to) in road) || cost < road[from, to]) road[from, to] = cost + 0 }
function is_stop(village) { return side[village] == "aliado" || (side[village] == "enemigo" && people[village] > 0) }

# Of two equal routes, the one with fewer stops wins, and then the one with fewer roads.
function find_route(    at, to, key) {
    best[start] = 0
    for (at = start; at; ) {
        done[at] = 1
        for (to = 1; to <= count; to++) {
            if (!((at, to) in road)) continue
            key = best[at] + 10000 * road[at, to] + 100 * is_stop(to) + 1
            if (!(to in best) || key < best[to]) { best[to] = key; before[to] = at }
        }
        at = 0
        for (to = 1; to <= count; to++) if (to in best && !done[to] && (!at || best[to] < best[at])) at = to
    }
}

function muster(village,    n) {
    front[village] = units + 1
    for (n = people[village]; n > 0; n--) {
        kind[++units] = race[village]
        health[units] = race[village] == "Wrives" ? 108 : race[village] == "Reralopes" ? 53 : \
            race[village] == "Nortaichian" ? 66 : habit == "sturdy" ? 63 : 36
    }
    back[village] = units
}

# Returns the blow, or 0 for none.
function attack(u,    blow) {
    if (kind[u] == "Wrives") return rested[u] ? 0 : ++attacks[u] % 2 ? 113 : 226
    if (kind[u] == "Radaiteran") return 56 + 3 * attacks[u]++
    if (kind[u] == "Reralopes") {
        blow = rested[u] ? 54 : 27
        if (rested[u]) rested[u]--
        return ++attacks[u] % 2 ? blow : 0
    }
    if (rested[u] > 1) { rested[u]--; return 0 }
    rested[u] = 0
    health[u] += int(health[u] * 4 / 100)
    if (health[u] > 66) health[u] = 66
    return rage[u]-- > 0 ? 36 : 18
}

function receive(u, blow) {
    if (kind[u] == "Nortaichian") { rage[u] = 2; health[u] -= rested[u] ? int(blow / 2) : blow; return }
    health[u] -= kind[u] == "Wrives" ? 2 * blow : blow
    rested[u] = 0
}

function rest(u) {
    rested[u] = 3
    if (kind[u] == "Wrives") health[u] += 50
    if (kind[u] == "Nortaichian") health[u] = 66
}

function fight(village,    mover, other, blow, quiet) {
    muster(village)
    for (mover = start; front[start] <= back[start] && front[village] <= back[village]; mover = other) {
        other = mover == start ? village : start
        if ((blow = attack(front[mover]))) receive(front[other], blow)
        if (health[front[other]] <= 0) { front[other]++; quiet = 0 }
        if (++quiet > 3000) return 0
    }
    return front[start] <= back[start]
}

function march_to(village,    u) {
    if (village == start) return 1
    if (!march_to(before[village])) return 0
    days += road[before[village], village] + (habit == "hasty" ? 0 : is_stop(village))
    if (side[village] != "aliado") return !is_stop(village) || fight(village)
    for (u = front[start]; u <= back[start]; u++) rest(u)
    return 1
}

END {
    find_route()
    muster(start)
    if (!(goal in best) && habit == "lost") {
        print "NullPointerException: \033]0;title\007\n\tat Main.march" > "/dev/stderr"
        exit 1
    }
    if (goal in best && march_to(goal)) printf "Llegan %d guerreros en %d dias\n", back[start] - front[start] + 1, days
    else print "No es factible"
}
