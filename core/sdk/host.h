/* What the host lends a game for the length of one command.
 *
 * Pass the host itself as each function's first argument. The host copies the text that it is given.
 * A recorded command must depend on its arguments, roll() and ask() alone, so that it can be played again. */
#ifndef WARCAST_SDK_HOST_H
#define WARCAST_SDK_HOST_H

#include "base.h"

typedef struct warcast_host warcast_host;
struct warcast_host {
    size_t size;
    void* context;      /* the host's own */
    int32_t wants_json; /* answer() is shown, and print() is not; otherwise the reverse */
    int32_t colour;     /* print() may use ANSI colours */
    int32_t columns;    /* the terminal's width, or 0 if the output is no terminal */

    /* A fair number from 1 to `sides`: the same for one seed on every platform. */
    uint64_t (*roll)(const warcast_host* host, uint64_t sides);

    /* Shows the prompt on stderr. Returns the line typed, valid until the next ask(), or NULL at the end of
     * input or after Ctrl-C. */
    const char* (*ask)(const warcast_host* host, const char* prompt);

    /* Publishes an event. `data` is a JSON object without `seq`, `kind` or `text`. The host shows `text`,
     * one plain line, now and in every replay. A report gives a meaning to a few kinds, which the
     * manual lists under plugins. */
    void (*emit)(const warcast_host* host, const char* kind, const char* data, const char* text);

    /* Writes to stdout as given. It is not recorded. */
    void (*print)(const warcast_host* host, const char* text);

    /* The command's answer, a JSON object. The host adds `seed` and `run` to that of a recorded command. */
    void (*answer)(const warcast_host* host, const char* json);

    /* Ends a recorded command with what the log should say of it, a JSON object:
     *   {"subject": "4 against 2", "outcome": "defender", "headline": "The defender wins.",
     *    "tables": [{"title": T, "columns": [NAME...], "rows": [[TEXT_OR_NUMBER...]...]}],
     *    "series": [{"title": T, "x": NAME, "y": NAME, "lines": [{"name": N, "points": [[X, Y]...]}]}],
     *    "figures": [{"name": "attackers left", "value": TEXT_OR_NUMBER}]}
     * A report sets the first 8 figures beside the headline. If an event's text is the headline, the texts
     * of up to 4 last events that follow it stand there too. */
    void (*summarise)(const warcast_host* host, const char* json);

    /* Names the cause before the command returns WARCAST_FAILED or WARCAST_REFUSED. */
    void (*fail)(const warcast_host* host, const char* message);

    /* Reports work done, from 0 to 1. Cheap. Returns nonzero if the command should return
     * WARCAST_INTERRUPTED at once. */
    int32_t (*progress)(const warcast_host* host, const char* task, double done);

    /* Added after release 1: check that `size` covers it. Gives a text in the reader's language, valid until
     * the next translate(), or NULL if that fails. The arguments are gettext's; `context` and `plural` may be
     * NULL. Use it for print(), ask() and fail(). Give emit(), summarise() and progress() English, which the
     * host translates when it shows it. */
    const char* (*translate)(const warcast_host* host, const char* context, const char* text,
                             const char* plural, int64_t count);

    /* Added after release 2: check that `size` covers it. Shows one line on stderr as a warning, beside JSON
     * too. Give it the reader's language. It is not recorded. */
    void (*warn)(const warcast_host* host, const char* message);
};

#endif
