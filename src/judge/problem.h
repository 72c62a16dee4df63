// All that the judge and the commands know of a problem. The three puzzles are problems, and so is
// a folder with a reference and a generator.
//
// A problem offers its cases in numbered series, called suites. The judge runs the solution on the
// cases of SUITE_VERDICT until one fails. It then asks for SUITE_SMALLER, the cases one step
// smaller than that failure; the first of them that fails in the same way takes its place, and so
// on until none does.
//
// A problem starts no process. When it needs a generator, a validator, a reference or a checker to
// be run, it says so, and is called again with the outcome.
#pragma once

#include "base/messages.h"
#include "base/outcome.h"
#include "judge/output_rules.h"

typedef struct problem problem;
struct judge_result;

// What a solution has shown by passing a case.
typedef enum {
    TESTED_NOTHING,
    TESTED_SAMPLES, // a fixed test
    TESTED_SMALL,   // a generated input that is not near the limits
    TESTED_LIMITS
} tested_level;

// One input, and a right output for it. Starts from {0}.
typedef struct {
    buffer input, expected;
    // An input may be a batch of independent instances. Then each has one line of the output.
    size_t instances;
    size_t size;        // of the largest instance, in the problem's own unit
    bool small;         // only a program that never ends would run out of time on it
    bool sample;        // it holds one of the statement's examples
    bool degenerate;    // it is known to be a corner: a size is at its least, or a start is the end
    bool doubtful;      // it may lie outside the problem, so a failure on it is no sure verdict
    bool doubtful_time; // the same of a time-out alone
    bool doubtful_answer; // and of a wrong answer: another may be right, or the case illegal
    bool provisional; // it was made in haste, and a failure on it counts only once it is confirmed
    bool unanswered;  // there is no right output to compare with, so any passes
    bool always_graded; // `grade` decides even on an output that agrees with the expected one
    output_rules rules; // by which it agrees
    tested_level tested;
    uint32_t least_limit_ms; // a shorter time limit would be unfair to a right solution here
    uint32_t grace_ms;       // a run that ends so soon after the limit is only doubtfully too slow
    void *content;           // the problem's own, or NULL
} problem_case;

typedef enum {
    SUITE_PREVIEW,   // made but not run: the work that `prepare` asks for
    SUITE_EARLIER,   // the input on which the last check failed
    SUITE_VERDICT,   // small ones first; a solution that passes them all is accepted
    SUITE_SANITIZED, // a short form of that, for a build with sanitizers
    SUITE_SMALLER,   // each smaller or plainer than the failure, boldest first
    SUITE_EVIDENCE,  // small and varied, to tell one cause from another
    SUITE_COUNT
} suite_kind;

typedef struct {
    suite_kind kind;
    bool thorough; // the sanitizer decides, so SUITE_SANITIZED leaves nothing out
    bool confirms; // a provisional case has failed, so no case may be provisional from now on
    size_t batch;  // the most instances in one case

    const char *earlier; // for SUITE_EARLIER: that input
    // For SUITE_VERDICT, which comes in rounds: how many cases it had when it was last planned, or
    // 0 to start it afresh. Those keep their numbers. It is over once its count no longer grows.
    uint64_t passed;

    // For SUITE_SMALLER and SUITE_EVIDENCE:
    const problem_case *failure; // it stays as it is while the suite is in use
    size_t failing_instance;
    bool timed_out, wrong_answer;
    bool ordinary;  // this is no longer the failure that is reported; degenerate cases are no use
    uint64_t taken; // the number that the failure had in the last SUITE_SMALLER, or NOT_SHRUNK
} suite_request;

#define NOT_SHRUNK UINT64_MAX

typedef enum {
    WORK_DONE,
    WORK_WAITS,     // for the helper's run that it has asked for
    WORK_SET_ASIDE, // there is no such case after all: it is illegal, say
    WORK_FAULT      // the problem itself is broken, and there can be no verdict
} work_state;

// A run of one of the problem's own programs. What it points to lasts until its outcome is in.
typedef struct {
    size_t number;  // which program, in the problem's own count
    span arguments; // such as a seed; each ends in a NUL
    span input;
    span expected, actual;  // for a checker
    uint32_t time_limit_ms; // or 0 for the usual one
    bool warm;              // it may run in a runtime that is already started
    // Unless 0, this is no run: programs must first be built. The bits are the problem's own.
    unsigned builds;
} helper_run;

// What passes between the judge and one piece of a problem's work. Starts from {0}.
typedef struct {
    helper_run wanted;      // the problem fills this in before WORK_WAITS
    const outcome *outcome; // of that run; NULL in the first call
    buffer remark;          // what is broken, or why an output is wrong; already translated
} work;

typedef struct {
    const char *id;   // stable: scripts rely on it
    const char *text; // goes through tr()
} cause;

// What a program does once it has printed what its model printed.
typedef enum {
    FATE_ENDS,
    FATE_CRASHES,
    FATE_NEVER_ENDS,
    FATE_STRAYS,    // it leaves its array or list: a crash, a hang or rubbish follows
    FATE_MAY_CRASH, // its answer is right, but what it does next is undefined
    FATE_IS_SLOW,   // its answer is right, but may come too late
    FATE_OVERRUNS   // its answer is right, but a sanitizer sees it run off the end of that string
} fate;

// One form of a known mistake, whose effect the problem can predict.
typedef struct {
    const cause *cause;
    // Any fault can crash a program on every input, so a model that predicts as much needs one of
    // these in the crash message: a sign, or a hint that comes after the whole predicted output.
    // A crash that only may happen needs a hint from a sanitizer. Each ends with NULL, and may be
    // NULL.
    const char *const *signs, *const *hints;
} mistake_model;

// The first token of an output that is not the right one.
typedef struct {
    size_t line, index;   // of the right token in the right output, and within that line
    const char *expected; // that token
    const char *actual;   // the program's, escaped and shortened; NULL if its output had ended
    size_t column;        // the first byte in which the two differ
    size_t actual_length; // before it was shortened
    char actual_byte;     // at `column`, if the token is that long
} departure;

typedef struct {
    size_t size;
    uint32_t traits; // a bit for each of the problem's traits that it has
} instance_facts;

// Where a case came from. Starts from {0}.
typedef struct {
    buffer input, expected; // what made each
    buffer doubt;           // why a failure on it is in doubt, if it is; already translated
    bool doubts_answer;     // rather than the input
    bool is_left_in_place;  // a function's answer is what it leaves in an argument
    bool shrunk;
} case_sources;

typedef struct {
    // Replaces the suite of that kind, and says how many cases it has.
    uint64_t (*plan)(problem *problem, const suite_request *request);
    // Makes a case, with its right output. Several may be under way at once.
    work_state (*make)(problem *problem, suite_kind kind, uint64_t number, problem_case *made,
                       work *work);
    // Copies a case, or only some of its instances.
    void (*copy)(const problem *problem, const problem_case *from, size_t first, size_t count,
                 problem_case *to);
    void (*free_content)(void *content);
    void (*free)(problem *problem);

    // The others may be NULL.

    // Comes before each `plan`, with the same request. While it returns more than 0, the judge
    // makes so many cases of SUITE_PREVIEW, and asks again.
    uint64_t (*prepare)(problem *problem, const suite_request *request);
    // Whether an output is right although it does not agree with the expected one.
    work_state (*grade)(problem *problem, const problem_case *asked, span actual, bool *right,
                        work *work);
    // Hears of each run of SUITE_VERDICT or SUITE_SMALLER whose output passed as it is.
    void (*note_pass)(problem *problem, const problem_case *asked, uint32_t cpu_ms);
    // If all that comes before this instance of this case has passed: the least size that may fail.
    size_t (*least_unproven_size)(const problem *problem, suite_kind kind, uint64_t number,
                                  size_t position);
    // Adds what a program with model number `model` prints, and returns what it does then.
    fate (*predict)(const problem *problem, size_t model, const problem_case *asked, buffer *out);
    instance_facts (*measure)(const problem *problem, const problem_case *asked, size_t position);
    // Adds a sentence or two on why the right token is right, and what came instead.
    void (*tell_departure)(const problem *problem, const problem_case *asked,
                           const departure *where, locale_id locale, buffer *out);
    // The offset in the input that a place in the right output is about.
    size_t (*find_focus)(const problem *problem, const problem_case *asked, size_t line,
                         size_t column);
    // Adds a case of one instance as -e takes it.
    void (*write_bare)(const problem *problem, const problem_case *asked, buffer *out);
    void (*tell_origin)(const problem *problem, const problem_case *asked, case_sources *out);
    // Makes sure of the result, and adds what only the problem knows. `shown` is the result's case,
    // whose texts have moved into the result; or NULL.
    work_state (*conclude)(problem *problem, const problem_case *shown, struct judge_result *result,
                           work *work);
} problem_methods;

// It keeps the suites of one search at a time.
struct problem {
    const problem_methods *methods;
    const struct problem_commands *commands; // problems/commands.h; the page needs none
    const struct home_judge *home;           // problems/home.h
    const char *name;                        // as the commands take it; or NULL
    const char *title;                       // for a heading; already translated
    uint32_t time_limit_ms, megabytes;       // before any allowance for a language
    const char *function_name;               // if a solution may be a function; or NULL
    const struct signature *signature;       // if it must be one, of these types; or NULL
    const char *sample;                      // one short input, which may be empty
    buffer shapes;                           // the names of its kinds of input, each with a NUL
    uint64_t largest_size;                   // of an instance that it can generate
    buffer files;                            // the paths that it is read from, each with a NUL

    const char *found_by;    // how it was found, if the user did not name it; already translated
    const char *puzzle_name; // if `explain` can draw its inputs; or NULL
    bool given;              // its only case is the user's own
    bool letters;            // an answer is one long token, to be compared letter by letter
    bool many_answers;       // so that the first token that differs may well be right
    size_t most_instances;   // that a whole program must take in one input
    const char *size_name;   // as in "only when N is 2"; goes through tr(); may be NULL
    size_t least_size;       // of an instance
    size_t telling_size;     // below it, there are too few instances to show that size matters

    const mistake_model *models;
    size_t model_count;
    const char *const *traits; // each a sentence, "It fails only when ..."; goes through tr()
    size_t trait_count;        // at most 32
};

// Leaves it as {0}.
void problem_case_free(const problem *problem, problem_case *gone);

// Takes NULL too.
void problem_free(problem *problem);
