#include "language/calls/writing.h"

#include "language/calls/reading.h"
#include "language/source.h"

void spell_type(const type_spelling *spelling, value_type type, buffer *out) {
    for (unsigned i = 0; i < type.depth; i++)
        buffer_add_text(out, spelling->open);
    buffer_add_text(out, spelling->bases[type.base]);
    for (unsigned i = 0; i < type.depth; i++)
        buffer_add_text(out, spelling->close);
}

void write_names(const signature *signature, buffer *out) {
    for (size_t i = 0; i < signature->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", signature->parameters[i].name);
}

bool call_needs_class(const call_site *call, const char *name) {
    const source *source = call->source;
    lexer text = source_lexer(source);
    bool needs = call->wanted->site == SITE_LEETCODE && mentions_class(text, name) &&
                 !defines_class(text, name);
    for (size_t i = 0; needs && i < source->companion_count; i++) {
        const companion *each = &source->companions[i];
        needs = each->kind == USE_LINKED ||
                !defines_class(lexer_over(text.syntax, span_of(&each->content)), name);
    }
    return needs;
}

const char *native_kind_name(base_type base) {
    static const char *const names[TYPE_TREE_NODE + 1] = {
        [TYPE_FLOAT] = "TOPPLE_FLOAT",     [TYPE_BOOLEAN] = "TOPPLE_BOOLEAN",
        [TYPE_STRING] = "TOPPLE_STRING",   [TYPE_CHARACTER] = "TOPPLE_CHARACTER",
        [TYPE_LIST_NODE] = "TOPPLE_NODES", [TYPE_TREE_NODE] = "TOPPLE_NODES"};
    return names[base] ? names[base] : "TOPPLE_INTEGER";
}

void native_write_settings(const call_site *call, buffer *out) {
    const signature *wanted = call->wanted;
    buffer_printf(out,
                  "#define TOPPLE_LINES %zu\n#define TOPPLE_BARE %d\n#define TOPPLE_FORKS %d\n"
                  "#define TOPPLE_ANSWER %s\n",
                  wanted->count + source_needs_lengths(call->source), !call->source->signature,
                  wanted->site == SITE_PROGRAMMERS,
                  native_kind_name(signature_answer_type(wanted).base));
}

void native_write_solution(const call_site *call, buffer *out) {
    buffer_printf(out, "#include \"%s\"\n\nstatic void topple_call(void) {\n",
                  call->source->facts.file_name);
}
