/* Checks a log with libprovost, and prints the report.
 *   cc host.c $(pkg-config --cflags --libs provost) -o host && ./host MODULE LOG */
#include <provost.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char** argv)
{
    static char bytes[1 << 22];
    FILE* file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (file == NULL) {
        fputs("Usage: host MODULE LOG\n", stderr);
        return 2;
    }
    const provost_log log = {argv[2], bytes, fread(bytes, 1, sizeof bytes, file)};
    const int is_whole = feof(file);
    fclose(file);

    char* error = NULL;
    provost_module* module = is_whole ? provost_open_module(argv[1], NULL, 0, &error) : NULL;
    if (module == NULL) {
        fprintf(stderr, "%s\n", error != NULL ? error : "The log cannot be read whole.");
        provost_free(error);
        return 2;
    }
    char* report = provost_check(module, &log, 1, PROVOST_STATE);
    const int status = report != NULL && fputs(report, stdout) >= 0 ? 0 : 2;
    provost_free(report);
    provost_close_module(module);
    return status;
}
