/* A sound library that is no plugin. */
int some_other_function(void) { return 0; }
