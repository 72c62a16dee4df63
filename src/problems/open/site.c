#include "problems/open/site.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"

enum { FIRST_NUMBER = 1000, LAST_NUMBER = 49999 };

static const struct {
    const char *start;
    site_kind site;
} addresses[] = {{"acmicpc.net/problem/", FOR_BAEKJOON},
                 {"acmicpc.net/submit/", FOR_BAEKJOON},
                 {"boj.kr/", FOR_BAEKJOON},
                 {"icpc.me/", FOR_BAEKJOON},
                 {"testcase.ac/problems/", FOR_BAEKJOON},
                 {"leetcode.com/problems/", FOR_LEETCODE},
                 {"leetcode.cn/problems/", FOR_LEETCODE},
                 {"leetcode-cn.com/problems/", FOR_LEETCODE},
                 {"programmers.co.kr/", FOR_PROGRAMMERS},
                 {"swexpertacademy.com/", FOR_OTHER},
                 {"codeforces.com/", FOR_OTHER},
                 {"atcoder.jp/", FOR_OTHER},
                 {"jungol.co.kr/", FOR_OTHER},
                 {"codeup.kr/", FOR_OTHER},
                 {"codetree.ai/", FOR_OTHER},
                 {"softeer.ai/", FOR_OTHER},
                 {"algospot.com/", FOR_OTHER},
                 {"kattis.com/", FOR_OTHER},
                 {"cses.fi/", FOR_OTHER},
                 {"poj.org/", FOR_OTHER},
                 {"luogu.com.cn/", FOR_OTHER},
                 {"hackerrank.com/", FOR_OTHER}};

static bool starts_with(span text, const char *start) {
    return span_length(text) >= strlen(start) && strncasecmp(text.at, start, strlen(start)) == 0;
}

static unsigned take_digits(span *text) {
    unsigned number = 0;
    for (; text->at < text->end && isdigit((unsigned char)*text->at); text->at++)
        number = (unsigned)smaller(number * 10 + (unsigned)(*text->at - '0'), LAST_NUMBER + 1);
    return number;
}

static span take_slug(span *text) {
    span slug = {text->at, text->at};
    while (slug.end < text->end && (isalnum((unsigned char)*slug.end) || *slug.end == '-'))
        slug.end++;
    text->at = slug.end;
    return slug;
}

site_mark site_take_address(span *text) {
    for (; text->at < text->end; text->at++) {
        for (size_t i = 0; text->at < text->end && i < COUNT_OF(addresses); i++) {
            if (tolower((unsigned char)*text->at) != *addresses[i].start ||
                !starts_with(*text, addresses[i].start))
                continue;
            site_mark mark = {addresses[i].site, .text = *text};
            text->at += strlen(addresses[i].start);
            mark.title = mark.site == FOR_LEETCODE ? take_slug(text) : (span){0};
            mark.number = take_digits(text);
            mark.text.end = text->at;
            bool is_problem = mark.number >= FIRST_NUMBER && mark.number <= LAST_NUMBER &&
                              !(text->at < text->end && isalpha((unsigned char)*text->at));
            if (mark.site != FOR_BAEKJOON || is_problem)
                return mark;
        }
        if (text->at == text->end)
            break;
    }
    return (site_mark){0};
}

// LC ends a word in LC3 and in LCTwoSum, but not in LCS.
static bool ends_word(const char *at, const char *end) {
    if (at == end || !isalpha((unsigned char)*at))
        return true;
    return isupper((unsigned char)*at) &&
           (islower((unsigned char)at[-1]) || (at + 1 < end && islower((unsigned char)at[1])));
}

// A word of under five Latin letters must stand alone.
static span find_word(span name, const char *words) {
    enum { SHORT_WORD = 5 };
    for (span rest = span_of_text(words), word; span_length(word = take_token(&rest)) > 0;) {
        for (const char *at = name.at; at + span_length(word) <= name.end; at++) {
            const char *end = at + span_length(word);
            bool stands_alone =
                (at == name.at || !isalpha((unsigned char)at[-1])) && ends_word(end, name.end);
            if (strncasecmp(at, word.at, span_length(word)) == 0 &&
                (stands_alone || span_length(word) >= SHORT_WORD))
                return (span){at, end};
        }
    }
    return (span){name.at, name.at};
}

site_mark site_in_name(span name) {
    static const char others[] = "swea sw swexpert sw_expert expertacademy codeforce cf atcoder "
                                 "abc jungol jol jo 정올 codeup "
                                 "코드업 codetree 코드트리 softeer 소프티어 goorm 구름 algospot "
                                 "hackerrank codility codewars "
                                 "euler kattis cses poj uva luogu timus spoj lightoj ural hdu aizu";
    static const char *const words[] = {
        [FOR_BAEKJOON] = "boj bj baekjoon baekjun backjoon beakjoon acmicpc 백준",
        [FOR_LEETCODE] = "leetcode leet_code leet-code leet lc 리트코드",
        [FOR_PROGRAMMERS] = "programmers programmer prog pgs pgm pg prg 프로그래머스 kakao 카카오",
        [FOR_OTHER] = others};
    site_mark found = {0};
    for (site_kind site = FOR_BAEKJOON; site <= FOR_OTHER; site++) {
        span word = find_word(name, words[site]);
        if (span_length(word) > 0 && found.site == FOR_BAEKJOON)
            return (site_mark){0};
        if (span_length(word) > 0 && found.site == FOR_NONE)
            found = (site_mark){site, .text = word};
    }
    return found;
}

// 2021-03-04, 2021_3_4, 2021.03 or 2021년.
static bool is_year(unsigned number, span after) {
    enum { FIRST_YEAR = 2010, LAST_YEAR = 2039, MONTHS = 12 };
    if (number < FIRST_YEAR || number > LAST_YEAR || span_length(after) < 2)
        return false;
    span month = {after.at + 1, after.end};
    unsigned value = take_digits(&month);
    bool has_two_digits = month.at - after.at == 3, goes_on = month.at + 1 < month.end &&
                                                              *month.at == *after.at &&
                                                              isdigit((unsigned char)month.at[1]);
    return starts_with(after, "년") || (strchr("-_.", *after.at) && value >= 1 && value <= MONTHS &&
                                        (has_two_digits || goes_on));
}

unsigned site_take_number(span *name) {
    enum { MOST_DIGITS = 5 };
    while (name->at < name->end) {
        const char *start = name->at;
        unsigned number = take_digits(name);
        size_t digits = (size_t)(name->at - start);
        if (number >= FIRST_NUMBER && number <= LAST_NUMBER && digits <= MOST_DIGITS &&
            !is_year(number, *name))
            return number;
        name->at += digits == 0;
    }
    return 0;
}
