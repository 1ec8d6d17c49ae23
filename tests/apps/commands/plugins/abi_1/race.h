/* A race: a few facts, and three pure functions over a unit.
 *
 * A hook's result may depend on its arguments alone: no globals, no clock, no chance. The host relies on
 * that to store equal units once, to skip repeats and to remember battles. */
#ifndef WARCAST_SDK_RACE_H
#define WARCAST_SDK_RACE_H

#include "base.h"

/* A fresh unit has its race's health, and zeros. Units are compared as bytes, so keep counters reduced:
 * a parity, not a count. Only a blow fells a unit: a hook leaves `health` above 0. */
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

enum { WARCAST_STRIKE = 0, WARCAST_MISS = 1, WARCAST_HOLD = 2 };

/* Both structs belong to the host, and live for one call. */
typedef struct warcast_hook_in {
    size_t size;
    const warcast_facts* facts; /* use these, not your own copy: the user may have overridden them */
    int64_t blow;               /* receive_blow: the blow as dealt */
} warcast_hook_in;

typedef struct warcast_hook_out {
    size_t size;
    warcast_unit* unit; /* change it in place */
    int32_t action;     /* take_turn: WARCAST_STRIKE, _MISS or _HOLD */
    int64_t blow;       /* take_turn: how hard a strike lands, 0 or more */
    const char* note;   /* take_turn: a reason worth telling, in static storage; or NULL */
    int64_t damage;     /* receive_blow: the health that the host then takes away, 0 or more */
    const char* error;  /* with WARCAST_FAILED: the cause, valid until the thread's next call; or NULL */
} warcast_hook_out;

typedef warcast_status (*warcast_hook)(const warcast_hook_in* in, warcast_hook_out* out);

typedef struct warcast_race {
    size_t size;
    const warcast_facts* facts;
    warcast_hook take_turn;
    warcast_hook receive_blow;
    warcast_hook rest;
} warcast_race;

#endif
