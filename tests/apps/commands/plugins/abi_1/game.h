/* A game: commands that the host parses, runs and records without knowing what they mean.
 *
 * Its tables belong to the plugin, and must last as long as the library is loaded. */
#ifndef WARCAST_SDK_GAME_H
#define WARCAST_SDK_GAME_H

#include "host.h"

enum { WARCAST_OPTION_REQUIRED = 1, WARCAST_OPTION_LIST = 2 };

typedef struct warcast_option {
    size_t size;
    const char* name;  /* "--rules", or "TROOPS" for a positional argument */
    const char* value; /* what help calls a flag's value; NULL for a switch or a positional argument */
    const char* help;
    uint32_t flags;
    const char* alias;       /* another spelling of a flag, or NULL */
    const char* environment; /* a variable that stands in for the flag, or NULL */
} warcast_option;

/* One value that the user gave. A list gives several under one name; a switch gives "". */
typedef struct warcast_argument {
    size_t size;
    const char* name; /* the option's `name` */
    const char* value;
} warcast_argument;

/* A recorded command takes the host's --seed, and its run goes to the log. */
enum { WARCAST_COMMAND_RECORDED = 1 };

typedef struct warcast_command warcast_command;
struct warcast_command {
    size_t size;
    const char* name;
    const char* summary;
    const char* example; /* whole command lines, one a line */
    const warcast_option* const* options;
    uint32_t flags;
    const void* context; /* the plugin's own */
    warcast_status (*run)(const warcast_command* command, const warcast_argument* const* arguments,
                          const warcast_host* host);
};

typedef struct warcast_game {
    size_t size;
    const char* name; /* `warcast NAME COMMAND` runs it */
    const char* summary;
    const warcast_command* const* commands;
} warcast_game;

#endif
