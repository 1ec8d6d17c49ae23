/* A plugin of ABI version 1, built from the frozen headers beside it. It uses every member of every struct,
 * so a host that moves one fails its tests. Never edit it. */
#include <inttypes.h>
#include <stdio.h>

#include "plugin.h"

static warcast_status take_turn(const warcast_hook_in* in, warcast_hook_out* out) {
    const int tired = out->unit->own[5] == 1;
    out->unit->own[5] = !tired;
    out->action = tired ? WARCAST_MISS : WARCAST_STRIKE;
    out->blow = in->facts->damage;
    out->note = tired ? "tired" : NULL;
    return WARCAST_OK;
}

static warcast_status receive_blow(const warcast_hook_in* in, warcast_hook_out* out) {
    out->damage = in->blow / 2;
    out->error = "the blow is unlucky";
    return in->blow == INT64_C(13131313131313) ? WARCAST_FAILED : WARCAST_OK;
}

static warcast_status rest(const warcast_hook_in* in, warcast_hook_out* out) {
    out->unit->max_health = 2 * in->facts->health;
    out->unit->health = out->unit->max_health;
    return WARCAST_OK;
}

static warcast_status throw_die(const warcast_command* command, const warcast_argument* const* arguments,
                                const warcast_host* host) {
    const char* name = host->ask(host, "Who throws? ");
    if (name == NULL) {
        host->fail(host, command->context);
        return WARCAST_REFUSED;
    }
    if (host->progress(host, "Throwing", 0.5) != 0) {
        return WARCAST_INTERRUPTED;
    }
    char text[200];
    const uint64_t face = host->roll(host, 6);
    host->emit(host, "throw", "{}", name);
    snprintf(text, sizeof text, "{\"face\":%" PRIu64 ",\"json\":%d,\"colour\":%d,\"columns\":%d}", face,
             host->wants_json, host->colour, host->columns);
    host->answer(host, text);
    snprintf(text, sizeof text, "%s is %s\n", arguments[0]->name, arguments[0]->value);
    host->print(host, text);
    host->summarise(host, "{\"subject\":\"a die\",\"outcome\":\"thrown\",\"headline\":\"It fell.\"}");
    return WARCAST_OK;
}

static const char* const aliases[] = {"Elders", NULL};
static const warcast_facts facts = {sizeof facts, "Veterans", aliases, "pike", 70, 9, 2, 5};
static const warcast_race race = {sizeof race, &facts, take_turn, receive_blow, rest};
static const warcast_race* const races[] = {&race, NULL};

static const warcast_option stake = {sizeof stake, "--stake", "COINS", "What is bet", WARCAST_OPTION_REQUIRED,
                                     "--bet",      "STAKE"};
static const warcast_option* const options[] = {&stake, NULL};
static const warcast_command command = {
    sizeof command,           "throw",         "Throw a die", "warcast dice throw --stake 2", options,
    WARCAST_COMMAND_RECORDED, "nobody throws", throw_die};
static const warcast_command* const commands[] = {&command, NULL};
static const warcast_game game = {sizeof game, "dice", "An old game", commands};
static const warcast_game* const games[] = {&game, NULL};

const warcast_plugin* warcast_plugin_entry(void) {
    static const warcast_plugin plugin = {sizeof plugin, WARCAST_ABI_VERSION, "1.2.3", races, games};
    return &plugin;
}
