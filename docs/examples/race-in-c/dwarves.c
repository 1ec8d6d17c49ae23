/* A race in plain C: Dwarves, whose shields turn part of every blow until three have landed. */
#include <warcast/sdk/plugin.h>

enum { DENTS }; /* what this race keeps in a unit's `own` */
enum { SHIELD = 15, DENTS_TO_BREAK = 3 };

static warcast_status take_turn(const warcast_hook_in* in, warcast_hook_out* out) {
    out->action = WARCAST_STRIKE;
    out->blow = in->facts->damage;
    if (out->unit->own[DENTS] == DENTS_TO_BREAK) {
        out->blow *= 2;
        out->note = "both hands";
    }
    return WARCAST_OK;
}

static warcast_status receive_blow(const warcast_hook_in* in, warcast_hook_out* out) {
    out->damage = in->blow;
    if (out->unit->own[DENTS] < DENTS_TO_BREAK) {
        ++out->unit->own[DENTS];
        out->damage = in->blow > SHIELD ? in->blow - SHIELD : 0;
    }
    return WARCAST_OK;
}

static warcast_status rest(const warcast_hook_in* in, warcast_hook_out* out) {
    (void)in;
    out->unit->own[DENTS] = 0;
    return WARCAST_OK;
}

static const warcast_facts facts = {.size = sizeof facts,
                                    .name = "Dwarves",
                                    .weapon = "axe",
                                    .health = 130,
                                    .damage = 20,
                                    .min_range = 0,
                                    .max_range = 2};
static const warcast_race dwarves = {sizeof dwarves, &facts, take_turn, receive_blow, rest};
static const warcast_race* const races[] = {&dwarves, NULL};

const warcast_plugin* warcast_plugin_entry(void) {
    static const warcast_plugin plugin = {
        .size = sizeof plugin, .abi_version = WARCAST_ABI_VERSION, .version = "1.0.0", .races = races};
    return &plugin;
}
