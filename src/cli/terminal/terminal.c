#include "cli/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/array.h"

const char *environment_setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool names_language(const char *locale, const char *code) {
    return strcspn(locale, "_-.@:") == strlen(code) && strncmp(locale, code, strlen(code)) == 0;
}

locale_id locale_from_environment(void) {
    // LANGUAGE is a list in order of preference, such as "ja:ko:en".
    for (const char *list = environment_setting("LANGUAGE"); list; list = strchr(list, ':')) {
        list += *list == ':';
        if (names_language(list, "ko") || names_language(list, "en"))
            return names_language(list, "ko") ? LOCALE_KO : LOCALE_EN;
    }
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = environment_setting(names[i]);
        if (value)
            return names_language(value, "ko") ? LOCALE_KO : LOCALE_EN;
    }
    return LOCALE_EN;
}

bool terminal_wants_color(const char *when, int descriptor) {
    if (when && strcmp(when, "auto") != 0)
        return strcmp(when, "always") == 0;
    const char *kind = environment_setting("TERM");
    return isatty(descriptor) && !environment_setting("NO_COLOR") &&
           !(kind && strcmp(kind, "dumb") == 0);
}

size_t terminal_width(int descriptor) {
    const char *columns = environment_setting("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
    struct winsize size;
    if (width <= 0 && ioctl(descriptor, TIOCGWINSZ, &size) == 0)
        width = size.ws_col;
    return width <= 0 ? 80 : smaller(larger((size_t)width, 20), 1000);
}
