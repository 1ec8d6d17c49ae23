/* A listener in C99: how many roads the armies have taken, and their length. */
#include <stdlib.h>

#include <warcast/sdk/plugin.h>

typedef struct tally {
    int64_t roads;
    int64_t length;
} tally;

static warcast_status start(warcast_listening* self) {
    self->state = calloc(1, sizeof(tally));
    if (self->state == NULL) {
        self->fail(self, "out of memory");
        return WARCAST_FAILED;
    }
    return WARCAST_OK;
}

static warcast_status on_event(warcast_listening* self, const warcast_event* event) {
    tally* sum = self->state;
    const warcast_value* cost = warcast_find(event->fields, "cost");
    if (cost != NULL) { /* a game may have a "march" of its own */
        sum->roads += event->times;
        sum->length += event->times * cost->integer;
    }
    return WARCAST_OK;
}

static warcast_status finish(warcast_listening* self) {
    const tally* sum = self->state;
    self->open_table(self, NULL);
    self->put_integer(self, "roads", sum->roads);
    self->put_integer(self, "length", sum->length);
    self->close(self);
    return WARCAST_OK;
}

static void stop(warcast_listening* self) { free(self->state); }

static const char* const kinds[] = {"march", NULL};
static const warcast_listener roads = {.size = sizeof roads,
                                       .name = "roads",
                                       .summary = "The roads taken",
                                       .kinds = kinds,
                                       .start = start,
                                       .on_event = on_event,
                                       .finish = finish,
                                       .stop = stop};
static const warcast_listener* const listeners[] = {&roads, NULL};

const warcast_plugin* warcast_plugin_entry(void) {
    static const warcast_plugin plugin = {.size = sizeof plugin,
                                          .abi_version = WARCAST_ABI_VERSION,
                                          .version = "1.0.0",
                                          .listeners = listeners};
    return &plugin;
}
