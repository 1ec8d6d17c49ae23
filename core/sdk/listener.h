/* A listener: it hears the events of one run or of many, live or from the log, and ends with a result.
 *
 * Its tables belong to the plugin, and must last as long as the library is loaded. The host may use one
 * listener for several jobs at once, on several threads, so keep all that changes behind `state`. */
#ifndef WARCAST_SDK_LISTENER_H
#define WARCAST_SDK_LISTENER_H

#include <string.h>

#include "base.h"

enum {
    WARCAST_VALUE_NULL = 0,
    WARCAST_VALUE_BOOLEAN = 1,
    WARCAST_VALUE_INTEGER = 2,
    WARCAST_VALUE_NUMBER = 3,
    WARCAST_VALUE_TEXT = 4,
    WARCAST_VALUE_LIST = 5,
    WARCAST_VALUE_TABLE = 6
};

/* A field of an event, or an item of one. The members that its type does not use are 0, "" or NULL. */
typedef struct warcast_value warcast_value;
struct warcast_value {
    size_t size;
    const char* name; /* "" in a list */
    int32_t type;
    int64_t integer; /* also a boolean, as 0 or 1 */
    double number;   /* also an integer */
    const char* text;
    const warcast_value* first; /* the first item of a list or a table */
    const warcast_value* next;  /* the next item of the list or table that holds this value */
};

/* The value of that name, among `first` and those after it; or NULL. */
static inline const warcast_value* warcast_find(const warcast_value* first, const char* name) {
    while (first && strcmp(first->name, name) != 0) {
        first = first->next;
    }
    return first;
}

/* A run and an event belong to the host, and live for one call. */
typedef struct warcast_run {
    size_t size;
    int64_t id;          /* 0 while the run is live */
    const char* command; /* "predict", "risk battle"... */
} warcast_run;

typedef struct warcast_event {
    size_t size;
    const warcast_run* run;
    int64_t seq;
    const char* kind;
    int64_t times;               /* how many events it stands for: 1, or the further copies of a cycle */
    const char* race;            /* the unit's, in a turn or a faint; otherwise "" */
    const warcast_value* fields; /* the first of its own fields, which `replay --json` shows; may be NULL */
} warcast_event;

/* One use of a listener, from start to stop. Pass it as each function's first argument. The host copies the
 * text that it is given. */
typedef struct warcast_listening warcast_listening;
struct warcast_listening {
    size_t size;
    void* host;          /* the host's own */
    const void* context; /* the listener's `context` */
    void* state;         /* the listener's own; NULL at first */

    /* Shows one line now. */
    void (*say)(warcast_listening* self, const char* text);
    /* Names the cause before a hook returns WARCAST_FAILED. */
    void (*fail)(warcast_listening* self, const char* cause);
    /* As in host.h. Use it for say() and in show(). */
    const char* (*translate)(warcast_listening* self, const char* context, const char* text,
                             const char* plural, int64_t count);

    /* finish and show give one value through these. What comes between an open and its close is an item of
     * that list or table, and only an item of a table needs a name. NULL for a text gives JSON's null. */
    void (*put_boolean)(warcast_listening* self, const char* name, int32_t value);
    void (*put_integer)(warcast_listening* self, const char* name, int64_t value);
    void (*put_number)(warcast_listening* self, const char* name, double value);
    void (*put_text)(warcast_listening* self, const char* name, const char* text);
    void (*open_list)(warcast_listening* self, const char* name);
    void (*open_table)(warcast_listening* self, const char* name);
    void (*close)(warcast_listening* self);
};

/* The hooks are called in this order. Only on_event and finish are required. After a hook fails, the host
 * calls nothing but stop. */
typedef struct warcast_listener {
    size_t size;
    const char* name;         /* `--listen NAME` uses it */
    const char* summary;      /* may be NULL */
    const char* const* kinds; /* the only kinds of event that it wants, or NULL for all */
    const void* context;
    warcast_status (*start)(warcast_listening* self);
    warcast_status (*on_run)(warcast_listening* self, const warcast_run* run); /* before each run's events */
    warcast_status (*on_event)(warcast_listening* self, const warcast_event* event);
    warcast_status (*finish)(warcast_listening* self);
    warcast_status (*show)(warcast_listening* self); /* stands in for finish when the answer is text */
    void (*stop)(warcast_listening* self);           /* frees the state; called even if start failed */
} warcast_listener;

#endif
