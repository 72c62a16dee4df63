#include "statement/html.h"

#include <ctype.h>

#include "base/array.h"

bool html_is_in(span text) {
    static const char *const tags[] = {"</p>", "</li>", "</sup>", "</pre>", "</code>", "</table>"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        found |= span_holds(text, span_of_text(tags[i]));
    return found;
}

#ifdef TOPPLE_HAS_GUMBO
#include <gumbo.h>

typedef struct {
    buffer *out;
    bool keeps_lines, is_in_cell;
} html_context;

static void end_line(buffer *out) {
    if (out->length > 0 && out->bytes[out->length - 1] != '\n')
        buffer_add_char(out, '\n');
}

static void add_words(const char *text, html_context at) {
    buffer *out = at.out;
    for (; *text; text++) {
        bool is_break = is_blank(*text) && *text != ' ' && !at.keeps_lines;
        bool is_after_blank = out->length == 0 || is_blank(out->bytes[out->length - 1]);
        if (!is_break || !is_after_blank)
            buffer_add(out, is_break ? " " : text, 1);
    }
}

static void add_node(const GumboNode *node, html_context at);

static void add_children(const GumboNode *node, html_context at) {
    for (unsigned i = 0; i < node->v.element.children.length; i++)
        add_node(node->v.element.children.data[i], at);
}

// 2<sup>n - 1</sup> needs its brackets.
static void add_script(const GumboNode *node, html_context at, char sign) {
    buffer script = {0};
    add_children(node, (html_context){.out = &script});
    bool has_word = false, has_operator = false;
    for (size_t i = 0; i < script.length; i++) {
        has_operator |= has_word && (script.bytes[i] == '+' || script.bytes[i] == '-' ||
                                     script.bytes[i] == '*');
        has_word |= isalnum((unsigned char)script.bytes[i]) != 0;
    }
    buffer_add(at.out, &sign, has_word);
    buffer_printf(at.out, has_operator ? "(%s)" : "%s", buffer_text(&script));
    buffer_free(&script);
}

static void add_block(const GumboNode *node, html_context at, const char *lead) {
    if (at.is_in_cell) {
        add_children(node, at);
        return;
    }
    bool starts_item = at.out->length >= 2 && at.out->bytes[at.out->length - 2] == '-' &&
                       at.out->bytes[at.out->length - 1] == ' ';
    if (!starts_item)
        end_line(at.out);
    buffer_add_text(at.out, starts_item ? "" : lead);
    at.keeps_lines = node->v.element.tag == GUMBO_TAG_PRE;
    add_children(node, at);
    end_line(at.out);
}

static void add_node(const GumboNode *node, html_context at) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        add_words(node->v.text.text, at);
    if (node->type != GUMBO_NODE_ELEMENT)
        return;
    switch (node->v.element.tag) {
    case GUMBO_TAG_STYLE:
    case GUMBO_TAG_SCRIPT:
        break;
    case GUMBO_TAG_SUP:
    case GUMBO_TAG_SUB:
        add_script(node, at, node->v.element.tag == GUMBO_TAG_SUP ? '^' : '_');
        break;
    case GUMBO_TAG_BR:
        buffer_add_char(at.out, at.is_in_cell ? ' ' : '\n');
        break;
    case GUMBO_TAG_TD:
    case GUMBO_TAG_TH:
        add_children(node, (html_context){at.out, .is_in_cell = true});
        buffer_add_char(at.out, '\t');
        break;
    case GUMBO_TAG_LI:
        add_block(node, at, "- ");
        break;
    case GUMBO_TAG_TR:
    case GUMBO_TAG_UL:
    case GUMBO_TAG_OL:
    case GUMBO_TAG_DIV:
        add_block(node, at, "");
        break;
    case GUMBO_TAG_P:
    case GUMBO_TAG_PRE:
    case GUMBO_TAG_TABLE:
    case GUMBO_TAG_H1:
    case GUMBO_TAG_H2:
    case GUMBO_TAG_H3:
    case GUMBO_TAG_H4:
    case GUMBO_TAG_H5:
    case GUMBO_TAG_H6:
        add_block(node, at, "\n");
        break;
    default:
        add_children(node, at);
    }
}

bool html_add_text(span html, buffer *out) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *parsed = gumbo_parse_with_options(&options, html.at, span_length(html));
    add_node(parsed->root, (html_context){out, .keeps_lines = true});
    gumbo_destroy_output(&options, parsed);
    return true;
}
#else
bool html_add_text(span html, buffer *out) {
    (void)html, (void)out;
    return false;
}
#endif
