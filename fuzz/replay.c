// Runs a fuzz target on the files named, without libFuzzer, so that any compiler's tests can.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int count, char **paths) {
    static uint8_t data[1 << 20];
    for (int i = 1; i < count; i++) {
        puts(paths[i]);
        fflush(stdout);
        FILE *file = fopen(paths[i], "rb");
        if (!file)
            return EXIT_FAILURE;
        size_t size = fread(data, 1, sizeof data, file);
        fclose(file);
        // At the array's end, a sanitizer sees any read past the input.
        LLVMFuzzerTestOneInput(memmove(data + sizeof data - size, data, size), size);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
