/* The one header that a plugin in C includes. A plugin is a shared library that defines the entry below. */
#ifndef WARCAST_SDK_PLUGIN_H
#define WARCAST_SDK_PLUGIN_H

#include "game.h"
#include "listener.h"
#include "race.h"

typedef struct warcast_loader warcast_loader;

typedef struct warcast_plugin {
    size_t size;
    uint32_t abi_version;             /* WARCAST_ABI_VERSION */
    const char* version;              /* the plugin's own; recorded with every run that uses it */
    const warcast_race* const* races; /* may be NULL */
    const warcast_game* const* games; /* may be NULL */
    const warcast_loader* loader;     /* may be NULL */

    /* Added after release 2. May be NULL. */
    const warcast_listener* const* listeners;
} warcast_plugin;

/* Turns a script into the tables that a library would export. Its own library is loaders/EXTENSION.so in a
 * folder of plugins, which the host loads when it first meets a file NAME.EXTENSION. */
struct warcast_loader {
    size_t size;

    /* `name` is the file's, for messages. On a fault it returns NULL, and sets `*error` to "LINE: cause" or
     * "cause", valid until the thread's next call. The `error` of a script's hook takes the same form. */
    const warcast_plugin* (*load)(const char* name, const char* source, size_t bytes, const char** error);
    void (*unload)(const warcast_plugin* script);
};

#ifdef _WIN32
#define WARCAST_EXPORT __declspec(dllexport)
#else
#define WARCAST_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Called after loading. What it returns must last until the library is unloaded. */
WARCAST_EXPORT const warcast_plugin* warcast_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
