#include "cli/terminal/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/terminal/terminal.h"
#include "os/system.h"

enum { FIRST_DRAW_MS = 1000, REDRAW_MS = 100, BAR_CELLS = 30 };

// There is one standard error, so there is one bar.
static struct {
    bool enabled, visible, ascii;
    uint64_t next_draw;
} bar;

void progress_start(bool ascii) {
    bar.enabled = isatty(STDERR_FILENO);
    bar.ascii = ascii;
    if (bar.enabled)
        bar.next_draw = system_milliseconds() + FIRST_DRAW_MS;
}

void progress_start_again(void) {
    progress_start(bar.ascii);
}

static void add_bar(buffer *line, double share) {
    size_t taken = text_width(line->bytes, line->length) + sizeof " 100%";
    size_t width = terminal_width(STDERR_FILENO);
    size_t cells = width > taken ? smaller(width - taken, BAR_CELLS) : 0;
    for (size_t i = 0; i < cells; i++) {
        bool filled = (double)i < share * (double)cells;
        buffer_add_text(line, bar.ascii ? (filled ? "#" : "-") : (filled ? "▰" : "▱"));
    }
    buffer_printf(line, " %3d%%", (int)(share * 100));
}

void progress_show(const char *label, uint64_t done, uint64_t total) {
    if (!bar.enabled || system_milliseconds() < bar.next_draw)
        return;
    bar.next_draw = system_milliseconds() + REDRAW_MS;
    buffer line = {0};
    buffer_printf(&line, "%s ", label);
    if (total == 0)
        buffer_printf(&line, "%llu MB", (unsigned long long)(done / 1000000));
    else
        add_bar(&line, done < total ? (double)done / (double)total : 1);
    fprintf(stderr, "\r%s\033[K", buffer_text(&line));
    bar.visible = true;
    buffer_free(&line);
}

void progress_tell_waiting(locale_id locale, span input, uint32_t limit_ms) {
    enum { LONGEST_INPUT = 60 };
    size_t length = span_length(input);
    length -= length > 0 && input.end[-1] == '\n';
    size_t shown = utf8_fitting(input.at, length, LONGEST_INPUT);
    buffer text = {0};
    text_escape(&text, input.at, shown);
    buffer_add_text(&text, shown < length ? "[...]" : "");
    progress_clear();
    fprintf(stderr,
            tr(locale, "topple: still running on the input '%s'; giving it the whole %g s\n"),
            buffer_text(&text), limit_ms / 1000.0);
    buffer_free(&text);
}

void progress_clear(void) {
    if (bar.visible)
        fputs("\r\033[K", stderr);
    bar.visible = false;
}
