#include "report/page.h"

#include <string.h>

#include "base/text.h"

void paint(const page *page, const char *color, const char *text) {
    bool painted = page->style->color;
    buffer_printf(page->out, "%s%s%s", painted ? color : "", text, painted ? PLAIN : "");
}

size_t width_of(const char *text) {
    return text_width(text, strlen(text));
}

void add_seconds(buffer *out, uint32_t ms, locale_id locale) {
    buffer_printf(out, tr(locale, "%u.%03u s"), (unsigned)(ms / 1000), (unsigned)(ms % 1000));
}

void add_megabytes(buffer *out, uint64_t kb) {
    unsigned long long tenths = (kb * 10 + 1023) / 1024;
    buffer_printf(out, "%llu.%llu MB", tenths / 10, tenths % 10);
}

void say(page *page, const char *color, const char *label) {
    size_t indent = MARGIN + width_of(label) + (*label != '\0');
    if (page->sentence.length > 0 && page->findings) {
        json_open(page->findings, '{');
        json_text(json_key(page->findings, "label"), label);
        json_text(json_key(page->findings, "text"), buffer_text(&page->sentence));
        json_close(page->findings, '}');
    } else if (page->sentence.length > 0) {
        buffer_repeat(page->out, ' ', MARGIN);
        if (*label) {
            paint(page, color, label);
            buffer_add_char(page->out, ' ');
        }
        text_wrap(page->out, buffer_text(&page->sentence), indent, page->style->width);
        buffer_add_char(page->out, '\n');
    }
    page->out->failed |= page->sentence.failed;
    page->sentence.length = 0;
}

void quote(page *page, span rest) {
    while (rest.at < rest.end) {
        span line = take_line(&rest);
        text_escape(&page->sentence, line.at, span_length(line));
        if (rest.at < rest.end)
            buffer_add_char(&page->sentence, '\n');
    }
}
