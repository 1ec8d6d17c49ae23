/* The race of handful.lua. */
#include <warcast/sdk/plugin.h>

static warcast_status take_turn(const warcast_hook_in* in, warcast_hook_out* out) {
    out->action = WARCAST_STRIKE;
    out->blow = in->roll_sum(in, 6, 8);
    return WARCAST_OK;
}

static warcast_status receive_blow(const warcast_hook_in* in, warcast_hook_out* out) {
    out->damage = in->blow;
    return WARCAST_OK;
}

static warcast_status rest(const warcast_hook_in* in, warcast_hook_out* out) {
    (void)in;
    (void)out;
    return WARCAST_OK;
}

static const warcast_facts facts = {
    .size = sizeof facts, .name = "Dicer", .weapon = "dice", .health = 70, .max_range = 30};
static const warcast_race race = {
    .size = sizeof race, .facts = &facts, .take_turn = take_turn, .receive_blow = receive_blow, .rest = rest};
static const warcast_race* const races[] = {&race, NULL};

const warcast_plugin* warcast_plugin_entry(void) {
    static const warcast_plugin plugin = {
        .size = sizeof plugin, .abi_version = WARCAST_ABI_VERSION, .version = "0.1", .races = races};
    return &plugin;
}
