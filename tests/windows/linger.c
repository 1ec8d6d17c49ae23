/* Repeats a line of its input, and ends, leaving behind a copy of itself that holds its output open. */
#include <stdio.h>
#include <windows.h>

int main(int count, char** words) {
    if (count == 1) {
        Sleep(INFINITE);
    }
    char line[80] = "";
    printf("typed: %s", fgets(line, sizeof line, stdin) ? line : "nothing");
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    char name[] = "linger";
    return !CreateProcessA(words[0], name, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child);
}
