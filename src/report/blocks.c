#include "report/blocks.h"

#include <assert.h>

block *report_add(report *report, block next) {
    assert(report->count < MOST_BLOCKS);
    report->blocks[report->count] = next;
    return &report->blocks[report->count++];
}

void report_free(report *report) {
    for (size_t i = 0; i < report->count; i++)
        buffer_free(&report->blocks[i].words);
}

bool block_is_empty(const block *block) {
    bool is_words =
        block->kind == BLOCK_ORIGIN || block->kind == BLOCK_SENTENCE || block->kind == BLOCK_FAULT;
    return is_words && block->words.length == 0;
}

span block_quoted_source(const block *fault) {
    span source = span_of(fault->value);
    take_line(&source);
    while (source.at < source.end && is_blank(*source.at))
        source.at++;
    return source;
}
