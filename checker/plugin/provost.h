/* Provost's checker, for other programs.
 *
 * All text is UTF-8. A char* that a function gives, or stores in *error, is yours to release with provost_free; it is null only
 * if memory has run out. Reports are JSON, with the fields of the command line's. One that could not be made is
 * {"verdict": "unusable", "error": "..."}.
 *
 * A module may be used on any number of threads at once. A game may be used on one thread at a time. */
#ifndef PROVOST_H
#define PROVOST_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It rises when something is added. Nothing is ever taken away or changed. */
#define PROVOST_API_VERSION 1

typedef struct provost_module provost_module;
typedef struct provost_game provost_game;

typedef struct provost_log {
    const char* name; /* what findings call it */
    const char* bytes;
    size_t size;
} provost_log;

/* Flags. */
#define PROVOST_STATE 1U   /* add the last position, as --state does */
#define PROVOST_TRUST 2U   /* as --trust */
#define PROVOST_FORCE 4U   /* play a move although it is illegal */
#define PROVOST_TRY 8U     /* only judge a move */
#define PROVOST_REVEAL 16U /* show what a VASSAL game hides, as --as director does */

int provost_api_version(void);
/* Such as "0.1.0". It is not to be released. */
const char* provost_version(void);
void provost_free(char* text);

/* A .pmod, its folder or a VASSAL module, with variant files. Null if it cannot be used; then *error says why, if error is not
 * null. */
provost_module* provost_open_module(const char* path, const char* const* variant_files, size_t count, char** error);
/* Its games may outlive it. Null is ignored. */
void provost_close_module(provost_module* module);

/* What provost check --json prints for these files of one game, which are Provost's logs or VASSAL's. */
char* provost_check(const provost_module* module, const provost_log* logs, size_t count, unsigned flags);

/* choice is null, or JSON with any of {"scenario": "ID", "variants": ["ID"], "settings": {"ID": "VALUE"}, "players": {"SIDE":
 * "NAME"}}. These two give null as provost_open_module does. */
provost_game* provost_start_game(const provost_module* module, const char* choice, char** error);
provost_game* provost_resume_game(const provost_module* module, const provost_log* logs, size_t count, char** error);
void provost_close_game(provost_game* game);

/* Judges a line of a log, such as "blue: attack r1 b1 [4]", and plays it unless it is illegal. Dice that it lacks are rolled.
 * Gives {"verdict", "played", "move", "findings"}. */
char* provost_play(provost_game* game, const char* line, unsigned flags);
/* Takes back the last line that was played here, dice or no dice. Gives 0 if there is none. */
int provost_undo(provost_game* game);

/* What may be done now: {"actions": [{"side", "seat", "action", "name", "params": [{"id", "type", "optional"}]}]}. */
char* provost_actions(provost_game* game);
/* What may follow the start of a move, such as "blue: move b1": {"param", "complete", "options"}. A path is {"path", "cost"}. */
char* provost_options(provost_game* game, const char* start);

/* What provost_check would give for the game so far. */
char* provost_report(provost_game* game, unsigned flags);
/* The game as a .plog. */
char* provost_log_text(provost_game* game);

#ifdef __cplusplus
}
#endif

#endif
