// topple play
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cli/files/input.h"
#include "cli/terminal/browser.h"
#include "os/cache.h"

// Firefox refuses addresses over 1 MiB.
enum { LONGEST_FRAGMENT = 1000000 };

static bool resolve(const char *folder, size_t length, const char *name, char found[PATH_MAX]) {
    char path[PATH_MAX];
    int needed = snprintf(path, sizeof path, "%.*s/%s", (int)length, folder, name);
    return needed < PATH_MAX && realpath(path, found);
}

// Only Linux tells a program where it is. Elsewhere it is taken to be the first on PATH.
static bool find_self(char found[PATH_MAX]) {
    if (realpath("/proc/self/exe", found))
        return true;
    for (const char *rest = getenv("PATH"); rest && *rest; rest += *rest == ':') {
        size_t length = strcspn(rest, ":");
        if (resolve(rest, length, "topple", found))
            return true;
        rest += length;
    }
    return false;
}

static bool find_page(char found[PATH_MAX]) {
    char self[PATH_MAX];
    if (!find_self(self))
        return false;
    size_t length = (size_t)(strrchr(self, '/') - self);
    return resolve(self, length, "topple.html", found) ||
           resolve(self, length, "../share/topple/topple.html", found);
}

// As the judge would write it, whatever its encoding was. No judge has an empty instance, though,
// and only quotes tell one from a blank line.
static void write_input(const puzzle_format *format, const instance_list *list, buffer *out) {
    format_write_count(format, list->count, out);
    for (const instance *instance = list->items; instance < list->items + list->count; instance++) {
        format_write_size(format, instance->size, out);
        for (size_t at = 0; at < instance->size; at++)
            format_write_value(format, at, instance->values[at], out);
        buffer_add_text(out, instance->size > 0 ? "\n" : "\"\"\n");
    }
}

static exit_status add_input(const command_call *call, const char *path, buffer *fragment) {
    instance_list list = {0};
    buffer text = {0};
    exit_status status = input_read_instances(call, path, &list);
    if (status == EXIT_DONE) {
        write_input(call->puzzle->format, &list, &text);
        buffer_add_text(fragment, "&input=");
        if (text.length <= LONGEST_FRAGMENT)
            browser_escape(fragment, buffer_text(&text));
        if (larger(text.length, fragment->length) > LONGEST_FRAGMENT)
            status = complain(EXIT_USAGE,
                              tr(call->locale, "the input is too long for a link; run 'topple play "
                                               "%s', and choose 'Open a file' in the page"),
                              call->puzzle->name);
    }
    instance_list_free(&list);
    buffer_free(&text);
    return status;
}

// docs/playground.md describes the fragment, and web/page/link.js reads it.
static exit_status write_fragment(const command_call *call, buffer *fragment) {
    bool has_input = call->operand_count > 0 || option_value(call, "example");
    if (has_input && !call->puzzle)
        return complain(EXIT_USAGE, "%s",
                        tr(call->locale, "-e needs a puzzle; expected its name after 'play'"));
    const char *language = option_value(call, "locale");
    if (call->puzzle || language)
        buffer_add_text(fragment, "#v=1");
    if (language)
        buffer_printf(fragment, "&lang=%s", language);
    if (call->puzzle)
        buffer_printf(fragment, "&puzzle=%s", call->puzzle->name);
    if (!has_input)
        return EXIT_DONE;
    return add_input(call, call->operand_count ? call->operands[0] : NULL, fragment);
}

// The address is escaped already, apart from the & between its fields.
static exit_status write_redirect(const command_call *call, const char *path, const char *address) {
    output out;
    exit_status status = output_open(&out, call, path);
    if (status != EXIT_DONE)
        return status;
    buffer_add_text(&out.text, "<!doctype html>\n<title>topple</title>\n"
                               "<meta http-equiv=\"refresh\" content=\"0; url=");
    for (; *address; address++) {
        if (*address == '&')
            buffer_add_text(&out.text, "&amp;");
        else
            buffer_add_char(&out.text, *address);
    }
    buffer_add_text(&out.text, "\">\n");
    return output_close(&out, EXIT_DONE);
}

static void add_file_address(buffer *out, const char *path) {
    buffer_add_text(out, "file://");
    browser_escape(out, path);
}

// Openers drop the fragment of a file's address, and a long one fits no command line. So they are
// given a small page that leads on to the real one.
static exit_status try_browser(const command_call *call, const char *address, bool *opened) {
    if (!strchr(address, '#') || !*cache_root()) {
        *opened = !strchr(address, '#') && browser_open(address);
        return EXIT_DONE;
    }
    file_path path = path_join(cache_root(), "play.html");
    buffer redirect = {0};
    add_file_address(&redirect, path.text);
    exit_status status = write_redirect(call, path.text, address);
    *opened = status == EXIT_DONE && browser_open(buffer_text(&redirect));
    buffer_free(&redirect);
    return status;
}

static exit_status show(const command_call *call, const char *address) {
    bool opened = false;
    exit_status status = browser_is_likely() ? try_browser(call, address, &opened) : EXIT_DONE;
    if (opened || status != EXIT_DONE)
        return status;
    status = complain(EXIT_DONE, "%s",
                      tr(call->locale, "no browser could be started; open this address in one"));
    output out;
    if (status == EXIT_DONE)
        status = output_open(&out, call, NULL);
    if (status != EXIT_DONE)
        return status;
    buffer_printf(&out.text, "%s\n", address);
    return output_close(&out, EXIT_DONE);
}

static exit_status run_play(const command_call *call) {
    char page[PATH_MAX];
    if (!find_page(page))
        return complain(
            EXIT_MACHINE, "%s",
            tr(call->locale,
               "this build has no playground page; run 'make web' in topple's source folder to "
               "build topple.html, and install again if this is an installed copy"));
    buffer fragment = {0}, address = {0};
    exit_status status = write_fragment(call, &fragment);
    add_file_address(&address, page);
    buffer_append(&address, &fragment);
    if (status == EXIT_DONE)
        status = show(call, buffer_text(&address));
    buffer_free(&fragment);
    buffer_free(&address);
    return status;
}

const command play_command = {
    .name = "play",
    .usage = "[PUZZLE [FILE]]",
    .summary = N_("open the playground in a browser"),
    .details = N_("Opens the playground, one offline page that animates the puzzles, lets you play "
                  "them, and checks JavaScript solutions. With FILE (- for standard input) or -e, "
                  "it opens on that input. It starts $BROWSER, or else the desktop's browser; "
                  "where there is none, it prints the page's address."),
    .takes_puzzle = PUZZLE_OPTIONAL,
    .max_operands = 1,
    .options = (const option_spec[]){OPTION_EXAMPLE, {0}},
    .examples = (const char *const[]){"", "{puzzle} -e {instance}", "{puzzle} input.txt", NULL},
    .run = run_play,
};
