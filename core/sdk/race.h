/* A race: a few facts, and three pure functions over a unit.
 *
 * A hook's result may depend on its arguments and the host's rolls alone: no globals, no clock, no chance of
 * its own. The host relies on that to store equal units once, to skip repeats and to work out exact odds.
 * It may call hooks from several threads at once. */
#ifndef WARCAST_SDK_RACE_H
#define WARCAST_SDK_RACE_H

#include "base.h"

/* A fresh unit has its race's health, and zeros. Units are compared as bytes, so keep counters reduced:
 * a parity, not a count. A hook leaves `health` above 0: only damage and effects fell a unit. */
typedef struct warcast_unit {
    int64_t health;
    int64_t max_health;
    int64_t own[6];
} warcast_unit;

typedef struct warcast_facts {
    size_t size;
    const char* name;           /* letters, digits, '-' and '_' */
    const char* const* aliases; /* other spellings; may be NULL */
    const char* weapon;
    int64_t health;
    int64_t damage;
    int64_t min_range; /* metres, both ends included */
    int64_t max_range;
} warcast_facts;

/* A whole number or a choice, which `--set RACE.NAME=VALUE` overrides. */
typedef struct warcast_setting {
    size_t size;
    const char* name;
    const char* help;                /* a sentence that says what it decides; may be NULL */
    int64_t value;                   /* a number's default */
    const char* const* choices;      /* NULL for a number. The first is the default. */
    const char* const* choices_help; /* a sentence for each choice; may be NULL */
} warcast_setting;

/* The other side's front unit. In receive_blow it is as its take_turn left it. */
typedef struct warcast_foe {
    size_t size;
    const char* race;
    int64_t health;
    int64_t max_health;
} warcast_foe;

enum { WARCAST_STRIKE = 0, WARCAST_MISS = 1, WARCAST_HOLD = 2 };
enum { WARCAST_MOST_DICE = 1000 };

/* Both structs belong to the host, and live for one call. */
typedef struct warcast_hook_in warcast_hook_in;
struct warcast_hook_in {
    size_t size;
    const warcast_facts* facts; /* use these, not your own copy: the user may have overridden them */
    int64_t blow;               /* receive_blow: the blow as dealt */
    const void* context;        /* the race's own */
    const int64_t* settings;    /* in the race's order: each number, or the place of each choice from 0 */
    void* host;                 /* the host's own */

    /* Pass `in` itself to these four. rest may use none: a whole squad rests as one, with no foe. If the
     * host cannot serve a call, it gives a harmless answer, and reports the fault when the hook returns. */
    const warcast_foe* (*foe)(const warcast_hook_in* in);
    /* Nonzero n times in d: never if n <= 0, and always if n >= d. */
    int32_t (*chance)(const warcast_hook_in* in, int64_t n, int64_t d);
    /* A number from 1 to `sides`. */
    int64_t (*roll)(const warcast_hook_in* in, int64_t sides);
    /* The sum of `count` such dice, from 0 to WARCAST_MOST_DICE. For the odds it is one roll, however many
     * the dice. An older host lacks it: see `size`. */
    int64_t (*roll_sum)(const warcast_hook_in* in, int64_t sides, int64_t count);
};

typedef struct warcast_hook_out {
    size_t size;
    warcast_unit* unit; /* change it in place */
    int32_t action;     /* take_turn: WARCAST_STRIKE, _MISS or _HOLD */
    int64_t blow;       /* take_turn: how hard a strike lands, 0 or more */
    const char* note;   /* take_turn: a reason worth telling, in static storage; or NULL */
    int64_t damage;     /* receive_blow: the health that the host then takes away, 0 or more */
    const char* error;  /* with WARCAST_FAILED: the cause, valid until the thread's next call; or NULL */

    /* Effects, which the host applies. Each amount is 0 or more. */
    int64_t poison;          /* take_turn: what a target that takes damage loses on each of its turns */
    int64_t recoil;          /* take_turn: what the unit itself loses */
    int32_t again;           /* take_turn: nonzero for another turn */
    int64_t reflect;         /* receive_blow: what the striker loses */
    const char* damage_note; /* receive_blow: why the damage is what it is, as `note`; or NULL */
} warcast_hook_out;

typedef warcast_status (*warcast_hook)(const warcast_hook_in* in, warcast_hook_out* out);

typedef struct warcast_race {
    size_t size;
    const warcast_facts* facts;
    warcast_hook take_turn;
    warcast_hook receive_blow;
    warcast_hook rest;
    const void* context;                    /* handed to each hook */
    const warcast_setting* const* settings; /* may be NULL */
} warcast_race;

#endif
