// What an address or a path says of the judge that a solution was written for.
#pragma once

#include "base/span.h"

typedef enum { FOR_NONE, FOR_BAEKJOON, FOR_LEETCODE, FOR_PROGRAMMERS, FOR_OTHER } site_kind;

typedef struct {
    site_kind site;
    span text;       // the address, or the word that names the site
    unsigned number; // of a Baekjoon problem, in an address
    span title;      // of a LeetCode problem, in an address
} site_mark;

static inline bool is_other_than_baekjoon(site_kind site) {
    return site != FOR_NONE && site != FOR_BAEKJOON;
}

// Takes the next address of a problem off the text. Its site is FOR_NONE if there is no more.
site_mark site_take_address(span *text);

// The site that one name in a path speaks of, as BOJ_1158.java and 프로그래머스 do. A name that
// speaks of Baekjoon and of another says nothing.
site_mark site_in_name(span name);

// Takes the next number off a name that could be a Baekjoon problem's, and is no part of a date.
// 0 if there is no more.
unsigned site_take_number(span *name);
