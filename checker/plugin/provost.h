/* Provost's checker, for other programs.
 *
 * All text is UTF-8. A char* that a function gives, or stores in *error, is yours to release with provost_free; it is null only
 * if memory has run out. Reports are JSON, with the fields of the command line's. One that could not be made is
 * {"verdict": "unusable", "error": "..."}.
 *
 * A module may be used on any number of threads at once. A game or a board may be used on one thread at a time. */
#ifndef PROVOST_H
#define PROVOST_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It rises when something is added. Nothing is ever taken away or changed. */
#define PROVOST_API_VERSION 2

typedef struct provost_module provost_module;
typedef struct provost_game provost_game;
typedef struct provost_board provost_board;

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
#define PROVOST_GLANCE 32U /* open a game without keeping it */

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

/* Since version 2: all that a player's window needs. A board has one game open at a time, and keeps his games, modules and key in
 * his folder, as the editor does. docs/library.md has the fields of each request and answer. */

/* Posts the request, and gives the body of the reply, which must last until it is called again. Null if there is no reply. */
typedef const char* (*provost_post)(const char* url, const char* request, void* context);
typedef void (*provost_progress)(const char* stage, size_t done, size_t all, void* context);

/* Either function may be null. */
provost_board* provost_open_board(provost_post post, provost_progress progress, void* context);
void provost_close_board(provost_board* board);

/* His kept games, his modules and the public half of his key. */
char* provost_shelf(provost_board* board);
/* Makes his key if he has none, and gives {"key": "DIGITS"}. */
char* provost_key(provost_board* board);
/* Removes one of the shelf's modules or games, by its id. */
char* provost_forget(provost_board* board, const char* id);
/* A zip of his key and his games, or null. It is released with provost_free. */
char* provost_backup(provost_board* board, size_t* size);

/* Opens files from their bytes: modules, variants and bindings are shelved, a backup is restored, and logs are opened as one
 * game. */
char* provost_open_files(provost_board* board, const provost_log* files, size_t count, unsigned flags);
/* The questions for a new game; or with "start" in the request, the game. */
char* provost_new_game(provost_board* board, const char* request);
/* Opens a game of the shelf, or of the last audit, by its id. */
char* provost_resume(provost_board* board, const char* id);
/* The files of a director's folder, each named by its path there. */
char* provost_audit(provost_board* board, const provost_log* files, size_t count);

/* Takes a click, a drag, a button or a form's answers. Gives the view: all that is to be shown but the map, with a draft's odds.
 */
char* provost_act(provost_board* board, const char* request);
/* What to draw of a part of a map, or the marks that lie over it. */
char* provost_scene(provost_board* board, const char* request);
/* The bytes of a picture that a drawing names, or null. They are not to be released, and last until the next provost_act. */
const char* provost_picture(provost_board* board, int id, size_t* size);
/* Some lines of the list of moves. */
char* provost_timeline(provost_board* board, size_t first, size_t count);
/* The rules in force that hold these words, the charts and the score. */
char* provost_rulebook(provost_board* board, const char* search);
/* What provost check --json prints for the open game's files. */
char* provost_board_report(provost_board* board, unsigned flags);

#ifdef __cplusplus
}
#endif

#endif
