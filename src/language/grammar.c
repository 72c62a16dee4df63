#include "language/grammar.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists of words go on over several lines

#define KEYWORDS_OF_C                                                                              \
    [KEYWORD_IF] = "if", [KEYWORD_ELSE] = "else", [KEYWORD_WHILE] = "while", [KEYWORD_DO] = "do",  \
    [KEYWORD_FOR] = "for", [KEYWORD_SWITCH] = "switch", [KEYWORD_CASE] = "case default",           \
    [KEYWORD_BREAK] = "break", [KEYWORD_CONTINUE] = "continue", [KEYWORD_RETURN] = "return",       \
    [KEYWORD_TRUE] = "true", [KEYWORD_FALSE] = "false"

const grammar native_grammar = {
    .keywords = {KEYWORDS_OF_C, [KEYWORD_BLOCK] = "try catch",
                 [KEYWORD_CLASS] = "class struct union namespace enum",
                 [KEYWORD_IDLE] = "using typedef", [KEYWORD_DECLARE] = "auto",
                 [KEYWORD_INTEGER] = "int long int64_t", [KEYWORD_TRUTH] = "bool",
                 [KEYWORD_AND] = "and", [KEYWORD_OR] = "or", [KEYWORD_NOT] = "not",
                 [KEYWORD_NULL] = "NULL nullptr", [KEYWORD_OTHER] = "new delete throw goto"},
    .calls = {[CALL_PURE] = "begin end rbegin rend find substr make_pair make_tuple to_string stoi "
                            "strlen strcmp sizeof sqrt pow lower_bound upper_bound binary_search "
                            "max_element min_element accumulate c_str",
              [CALL_PRINT] = "printf puts putchar putc fputs fputc fprintf fwrite cout",
              [CALL_INPUT] = "scanf cin gets fgets getline getchar",
              [CALL_EXIT] = "exit",
              [CALL_LENGTH] = "size length",
              [CALL_EMPTY] = "empty",
              [CALL_GET] = "at",
              [CALL_FIRST] = "front",
              [CALL_LAST] = "back",
              [CALL_TOP] = "top",
              [CALL_HAS] = "count contains",
              [CALL_TAKE] = "pop pop_back pop_front erase",
              [CALL_PUT] =
                  "push push_back push_front emplace emplace_back emplace_front insert append",
              [CALL_REARRANGE] = "sort stable_sort qsort reverse rotate unique next_permutation "
                                 "memset memcpy fill fill_n assign resize clear",
              [CALL_ABS] = "abs labs llabs",
              [CALL_MIN] = "min",
              [CALL_MAX] = "max"},
    .self = "this",
    .pair_fields = "first second",
    .truth = {"false", "true"},
    .quote = '"',
    .has_types = true,
    .has_pointers = true,
    .has_bare_fields = true,
    .integer_bits = 32};

const grammar java_grammar = {
    .keywords =
        {KEYWORDS_OF_C, [KEYWORD_BLOCK] = "try catch finally synchronized",
         [KEYWORD_CLASS] = "class interface enum", [KEYWORD_IDLE] = "import package",
         [KEYWORD_DECLARE] = "var", [KEYWORD_INTEGER] = "int long", [KEYWORD_TRUTH] = "boolean",
         [KEYWORD_NULL] = "null", [KEYWORD_OTHER] = "new throw assert instanceof"},
    .calls = {[CALL_PURE] = "parseInt parseLong valueOf toString substring toCharArray split sqrt "
                            "pow compare compareTo indexOf getOrDefault keySet values clone copyOf "
                            "binarySearch",
              [CALL_PRINT] = "print println printf write flush",
              [CALL_INPUT] = "readLine read next nextInt nextLong nextDouble nextLine nextToken "
                             "Scanner BufferedReader StringTokenizer",
              [CALL_EXIT] = "exit",
              [CALL_LENGTH] = "size length",
              [CALL_EMPTY] = "isEmpty empty",
              [CALL_GET] = "get charAt",
              [CALL_FIRST] = "getFirst peekFirst",
              [CALL_LAST] = "getLast peekLast",
              [CALL_TOP] = "peek element",
              [CALL_HAS] = "contains containsKey",
              [CALL_TAKE] = "pop poll pollFirst pollLast remove removeFirst removeLast",
              [CALL_PUT] =
                  "add addAll addFirst addLast offer offerFirst offerLast push put set append",
              [CALL_REARRANGE] = "sort reverse fill clear setLength",
              [CALL_EQUALS] = "equals",
              [CALL_ABS] = "abs",
              [CALL_MIN] = "min",
              [CALL_MAX] = "max"},
    .self = "this",
    .truth = {"false", "true"},
    .quote = '"',
    .has_types = true,
    .has_bare_fields = true,
    .compares_identity = true,
    .orders_operands = true,
    .integer_bits = 32};

const grammar python_grammar = {
    .keywords = {[KEYWORD_IF] = "if",
                 [KEYWORD_ELSE_IF] = "elif",
                 [KEYWORD_ELSE] = "else",
                 [KEYWORD_WHILE] = "while",
                 [KEYWORD_FOR] = "for",
                 [KEYWORD_BLOCK] = "try except finally",
                 [KEYWORD_CLASS] = "class",
                 [KEYWORD_FUNCTION] = "def",
                 [KEYWORD_LAMBDA] = "lambda",
                 [KEYWORD_BREAK] = "break",
                 [KEYWORD_CONTINUE] = "continue",
                 [KEYWORD_RETURN] = "return",
                 [KEYWORD_IDLE] = "import from global nonlocal pass",
                 [KEYWORD_AND] = "and",
                 [KEYWORD_OR] = "or",
                 [KEYWORD_NOT] = "not",
                 [KEYWORD_IN] = "in",
                 [KEYWORD_IS] = "is",
                 [KEYWORD_TRUE] = "True",
                 [KEYWORD_FALSE] = "False",
                 [KEYWORD_NULL] = "None",
                 [KEYWORD_OTHER] = "del raise assert yield with as"},
    .calls = {[CALL_PURE] = "int str float list tuple set sum sorted reversed enumerate zip map "
                            "join split strip rstrip count index find ord chr any all items keys "
                            "values copy deepcopy deque format round bisect_left bisect_right",
              [CALL_PRINT] = "print write",
              [CALL_INPUT] = "input readline readlines read stdin",
              [CALL_EXIT] = "exit quit",
              [CALL_LENGTH] = "len qsize",
              [CALL_EMPTY] = "empty",
              [CALL_TAKE] = "pop popleft heappop",
              [CALL_PUT] = "append appendleft add extend insert put heappush",
              [CALL_REARRANGE] = "sort reverse rotate heapify clear",
              [CALL_ABS] = "abs",
              [CALL_MIN] = "min",
              [CALL_MAX] = "max",
              [CALL_RANGE] = "range"},
    .self = "self",
    .string_prefix = "f F rf fr",
    .truth = {"False", "True"},
    .quote = '\'',
    .orders_operands = true,
    .integer_bits = 64,
    .divides_exactly = true,
    .rounds_down = true,
    .counts_from_end = true};

const grammar javascript_grammar = {
    .keywords = {KEYWORDS_OF_C, [KEYWORD_BLOCK] = "try catch finally", [KEYWORD_CLASS] = "class",
                 [KEYWORD_FUNCTION] = "function", [KEYWORD_IDLE] = "import",
                 [KEYWORD_DECLARE] = "let const var", [KEYWORD_IN] = "in of",
                 [KEYWORD_NULL] = "null undefined",
                 [KEYWORD_OTHER] = "new delete throw typeof instanceof await yield void"},
    .calls = {[CALL_PURE] =
                  "Number String parseInt join split trim slice indexOf floor ceil toString",
              [CALL_PRINT] = "log write writeSync",
              [CALL_INPUT] = "readFileSync createInterface",
              [CALL_EXIT] = "exit",
              [CALL_LENGTH] = "length size",
              [CALL_GET] = "get charAt",
              [CALL_HAS] = "has includes",
              [CALL_TAKE] = "pop shift",
              [CALL_PUT] = "push unshift add set",
              [CALL_REARRANGE] = "sort reverse fill clear",
              [CALL_ABS] = "abs",
              [CALL_MIN] = "min",
              [CALL_MAX] = "max"},
    .self = "this",
    .string_prefix = "`",
    .truth = {"false", "true"},
    .quote = '"',
    .orders_operands = true,
    .integer_bits = 32, // its bitwise operators have no more
    .divides_exactly = true,
    .grows_arrays = true};
// NOLINTEND(bugprone-suspicious-missing-comma)
