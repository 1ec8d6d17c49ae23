/* The one header that a plugin in C includes. A plugin is a shared library that defines the entry below. */
#ifndef WARCAST_SDK_PLUGIN_H
#define WARCAST_SDK_PLUGIN_H

#include "game.h"
#include "race.h"

typedef struct warcast_plugin {
    size_t size;
    uint32_t abi_version;             /* WARCAST_ABI_VERSION */
    const char* version;              /* the plugin's own; recorded with every run that uses it */
    const warcast_race* const* races; /* may be NULL */
    const warcast_game* const* games; /* may be NULL */
} warcast_plugin;

#ifdef __cplusplus
extern "C" {
#endif

/* Called after loading. What it returns must last until the library is unloaded. */
__attribute__((visibility("default"))) const warcast_plugin* warcast_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
