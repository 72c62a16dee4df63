#include "build/endings.h"

#include <signal.h>

#include "base/array.h"
#include "language/errors.h"

run_ending ending_of(const source *source, const pool_slot *slot) {
    switch (slot->reply.ending) {
    case ENDED_TIME:
        return RUN_TIMED_OUT;
    case ENDED_MEMORY:
        return RUN_OUT_OF_MEMORY;
    case ENDED_OUTPUT:
        return RUN_FLOODED;
    default:
        break;
    }
    if (slot_succeeded(slot))
        return RUN_EXITED;
    const char *sign = source ? source->language->out_of_memory : NULL;
    bool starved = sign && span_holds(span_of(&slot->errors), span_of_text(sign));
    return starved ? RUN_OUT_OF_MEMORY : RUN_CRASHED;
}

static void describe_exit(const launcher_reply *reply, locale_id locale, buffer *out) {
    static const struct {
        int number;
        const char *text;
    } signals[] = {
        {SIGSEGV, N_("segmentation fault (SIGSEGV)")},
        {SIGBUS, N_("bad memory access (SIGBUS)")},
        {SIGFPE, N_("division or remainder by zero (SIGFPE)")},
        {SIGABRT, N_("aborted (SIGABRT)")},
        {SIGILL, N_("illegal instruction (SIGILL)")},
        {SIGXFSZ, N_("wrote too large a file (SIGXFSZ)")},
    };
    size_t i = 0;
    while (i < COUNT_OF(signals) && signals[i].number != reply->signal)
        i++;
    if (i < COUNT_OF(signals))
        buffer_add_text(out, tr(locale, signals[i].text));
    else if (reply->signal)
        buffer_printf(out, tr(locale, "killed by signal %d"), reply->signal);
    else
        buffer_printf(out, tr(locale, "exit status %d"), reply->code);
}

uint32_t ending_describe(const source *source, bool sanitized, pool_slot *slot, locale_id locale,
                         buffer *out) {
    if (slot->reply.ending == ENDED_PROCESSES && !sanitized)
        buffer_printf(out, tr(locale, "started more than %d processes"), MOST_PROCESSES);
    const char *mark = source ? source->language->thread_crash_mark : NULL;
    bool lost_thread = mark && span_holds(span_of(&slot->errors), span_of_text(mark));
    if (slot->reply.ending != ENDED_BY_ITSELF || (slot_succeeded(slot) && !lost_thread))
        return 0;
    uint32_t line =
        errors_describe_crash(source, sanitized, buffer_text(&slot->errors), locale, out);
    if (out->length == 0 && !sanitized && !slot_succeeded(slot))
        describe_exit(&slot->reply, locale, out);
    return line;
}
