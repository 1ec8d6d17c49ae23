/* What every part of the plugin ABI shares.
 *
 * The boundary is C: no exception, allocation or C++ type crosses it. Every struct but warcast_unit starts
 * with its own size, grows only at its end and is listed by pointer, so a plugin built today loads in every
 * later warcast. Read a member only if `size` covers it. Lists end with NULL. Text is UTF-8. */
#ifndef WARCAST_SDK_BASE_H
#define WARCAST_SDK_BASE_H

#include <stddef.h>
#include <stdint.h>

/* A host loads plugins of its own ABI version and of earlier ones. */
#define WARCAST_ABI_VERSION 1

typedef int32_t warcast_status;
enum {
    WARCAST_OK = 0,
    WARCAST_FAILED = 1,     /* the plugin or the system is at fault */
    WARCAST_REFUSED = 2,    /* the user's input is at fault; games only */
    WARCAST_INTERRUPTED = 3 /* the host reported Ctrl-C; games only */
};

#endif
