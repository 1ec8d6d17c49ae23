/* A plugin that calls a function which no library defines. */
const void* defined_nowhere(void);

const void* warcast_plugin_entry(void) { return defined_nowhere(); }
