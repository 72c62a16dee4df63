#include "problems/open/leetcode_titles.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "problems/folder/finding.h"
#include "problems/open/site.h"

enum { LAST_NUMBER = 9999, LONGEST_TITLE = 200 };

typedef struct {
    char text[LONGEST_TITLE + 1];
} plain_title;

static plain_title plain(span title) {
    plain_title out = {""};
    for (size_t length = 0; title.at < title.end && length < LONGEST_TITLE; title.at++)
        if (isalnum((unsigned char)*title.at))
            out.text[length++] = (char)tolower((unsigned char)*title.at);
    return out;
}

static void add_titles(const char *folder, word_list *titles) {
    word_list names = {0};
    folder_list(folder, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        char *title;
        unsigned long number = strtoul(name, &title, 10);
        if (*title == '.' && number > 0 && number <= LAST_NUMBER)
            words_printf(titles, "%lu %s", number, plain(span_of_text(title)).text);
    }
    buffer_free(&names);
}

// Each as "1 twosum". They are read once, as a repository asks for each of its files.
static const word_list *all_titles(void) {
    static word_list titles;
    static bool known;
    file_path clone;
    if (!known && folder_find_leetcode_clone(&clone)) {
        file_path place = path_join(clone.text, "solution");
        word_list hundreds = {0};
        folder_list(place.text, &hundreds);
        for (const char *name = NULL; (name = words_next(&hundreds, name));)
            add_titles(path_join(place.text, name).text, &titles);
        buffer_free(&hundreds);
    }
    known = true;
    return &titles;
}

static unsigned number_of(const char *entry) {
    return (unsigned)strtoul(entry, NULL, 10);
}

// NULL if it is not collected.
static const char *title_of(unsigned number) {
    for (const char *entry = NULL; (entry = words_next(all_titles(), entry));)
        if (number_of(entry) == number)
            return strchr(entry, ' ') + 1;
    return NULL;
}

unsigned leetcode_by_title(span title) {
    plain_title wanted = plain(title);
    for (const char *entry = NULL; *wanted.text && (entry = words_next(all_titles(), entry));)
        if (strcmp(strchr(entry, ' ') + 1, wanted.text) == 0)
            return number_of(entry);
    return 0;
}

// Takes all up to the end of the first number off the name. 0 if that is no problem's, as in day3.
static unsigned take_number(span *name) {
    static const char leads[] = " p q n no l problem question solution easy medium hard ";
    span lead = {name->at, name->at};
    while (lead.end < name->end && !isdigit((unsigned char)*lead.end))
        lead.end++;
    unsigned number = 0;
    for (name->at = lead.end; name->at < name->end && isdigit((unsigned char)*name->at); name->at++)
        number = number > LAST_NUMBER ? number : number * 10 + (unsigned)(*name->at - '0');
    plain_title word = plain(lead);
    const char *known = strstr(leads, word.text);
    bool is_lead = !*word.text || (known && known[-1] == ' ' && known[strlen(word.text)] == ' ');
    return is_lead && number <= LAST_NUMBER ? number : 0;
}

unsigned leetcode_by_name(span name, bool trusts_number) {
    site_mark site = site_in_name(name);
    if (site.site == FOR_LEETCODE && !*plain((span){name.at, site.text.at}).text)
        name.at = site.text.end;
    unsigned whole = leetcode_by_title(name); // 3Sum
    if (whole)
        return whole;
    unsigned number = take_number(&name), titled = leetcode_by_title(name);
    const char *title = number ? title_of(number) : NULL;
    plain_title rest = plain(name);
    if (title && *rest.text && strncmp(title, rest.text, strlen(rest.text)) == 0)
        return number;
    return titled ? titled : title && trusts_number ? number : 0;
}
