/* Usage: hold FILE COMMAND
 * Runs the command while it holds the file open and shares it with nobody, as a spreadsheet does. */
#include <stdlib.h>
#include <windows.h>

int main(int count, char** words) {
    if (count != 3 ||
        CreateFileA(words[1], GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) {
        return 2;
    }
    return system(words[2]);
}
