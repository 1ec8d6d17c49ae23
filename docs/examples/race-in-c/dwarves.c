/* A race in plain C: Dwarves, whose shields turn part of every blow until three have landed, and whose
 * spikes hurt the striker meanwhile. */
#include <warcast/sdk/plugin.h>

enum { DENTS };          /* what this race keeps in a unit's `own` */
enum { SHIELD, SPIKES }; /* the places of its settings */
enum { DENTS_TO_BREAK = 3 };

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
        out->damage = in->blow > in->settings[SHIELD] ? in->blow - in->settings[SHIELD] : 0;
        out->damage_note = "shield";
        out->reflect = in->settings[SPIKES];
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
static const warcast_setting shield = {
    .size = sizeof shield, .name = "shield", .help = "What a shield turns of a blow", .value = 15};
static const warcast_setting spikes = {
    .size = sizeof spikes, .name = "spikes", .help = "What striking a shield costs", .value = 4};
static const warcast_setting* const settings[] = {&shield, &spikes, NULL};
static const warcast_race dwarves = {.size = sizeof dwarves,
                                     .facts = &facts,
                                     .take_turn = take_turn,
                                     .receive_blow = receive_blow,
                                     .rest = rest,
                                     .settings = settings};
static const warcast_race* const races[] = {&dwarves, NULL};

const warcast_plugin* warcast_plugin_entry(void) {
    static const warcast_plugin plugin = {
        .size = sizeof plugin, .abi_version = WARCAST_ABI_VERSION, .version = "1.0.0", .races = races};
    return &plugin;
}
