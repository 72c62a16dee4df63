// The jobs of a validator run backwards. The request on standard input and the reply on standard
// output are each a row of blocks: a length, a line end, and so many bytes.
//
//   Request                           Reply
//   "learn", source, input...         "LARGE_COUNT", knowledge
//   "describe", knowledge, input...   "COUNT 0 0 0", and for each input its facts and ""
//   "tiny MOST", knowledge            "COUNT SIZE WIDTH IS_ALL", and the facts and text of each
//   "tiny-briefly MOST", knowledge    the same, from a shorter search
//   "corners MOST", knowledge         "COUNT 0 0 0", and the same
//   "large NUMBER", knowledge         "COUNT 0 0 0", and the same for at most one input
//
// Facts are four lines: the first values, the two names of a doubt, and
// "AT_LIMITS DEGENERATE DOUBT LINE VALUE LOW HIGH SIZE". A request that makes no sense gives
// status 2.
#include <cstddef>
#include <fcntl.h>
#include <sys/mman.h>

#include "corners.h"
#include "large.h"
#include "learn.h"
#include "tiny.h"

namespace backwards {

static FILE *reply;

template <class Item> static Item *share(size_t count = 1) {
    void *memory = mmap(nullptr, count * sizeof(Item), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        _exit(2);
    return (Item *)memory;
}

static std::vector<std::string> read_request() {
    std::vector<std::string> blocks;
    for (size_t length; scanf("%zu", &length) == 1;) {
        if (getchar() != '\n' || length > MOST_BYTES)
            _exit(2);
        blocks.emplace_back(length, '\0');
        if (fread(&blocks.back()[0], 1, length, stdin) != length)
            _exit(2);
    }
    if (blocks.size() < 2)
        _exit(2);
    return blocks;
}

static void write_block(const std::string &bytes) {
    fprintf(reply, "%zu\n", bytes.size());
    fwrite(bytes.data(), 1, bytes.size(), reply);
}

static void write_inputs(const std::vector<Described> &inputs, Coverage coverage = {}) {
    char text[400];
    snprintf(text, sizeof text, "%zu %d %d %d", inputs.size(), coverage.size, coverage.width,
             coverage.is_all);
    write_block(text);
    for (const Described &input : inputs) {
        const Doubt &doubt = input.doubt;
        snprintf(text, sizeof text, "%s\n%s\n%s\n%d %d %d %d %lld %lld %lld %lld\n",
                 input.names.c_str(), doubt.name, doubt.other, input.is_at_limits,
                 input.is_degenerate, doubt.kind, doubt.line, doubt.value, doubt.low, doubt.high,
                 input.size);
        write_block(text);
        write_block(input.text);
    }
}

static size_t knowledge_size() {
    return offsetof(Knowledge, sites) + known->site_count * sizeof(Site);
}

static void take_knowledge(const std::string &bytes) {
    bytes.copy((char *)known, sizeof *known);
    if (known->site_count < 0 || known->site_count > MOST_SITES || bytes.size() != knowledge_size())
        _exit(2);
}

static std::vector<Described> describe_all(const Inputs &inputs) {
    std::vector<Described> described;
    most_seconds = 2;
    for (const std::string &input : inputs) {
        read_forwards(input, READING);
        described.push_back(describe(shared->outcome, ""));
    }
    return described;
}

static void do_job(const std::vector<std::string> &request) {
    char name[16] = "";
    size_t count = 0;
    sscanf(request[0].c_str(), "%15s %zu", name, &count);
    std::string job = name;
    Inputs inputs(request.begin() + 2, request.end());
    if (job == "learn") {
        learn(request[1], inputs);
        write_block(std::to_string(list_recipes().size()));
        return write_block(std::string((const char *)known, knowledge_size()));
    }
    take_knowledge(request[1]);
    if (job == "describe") {
        write_inputs(describe_all(inputs));
    } else if (job == "tiny" || job == "tiny-briefly") {
        Coverage coverage;
        std::vector<Described> tiny = make_tiny(count, job == "tiny" ? 0.5 : 0.2, coverage);
        write_inputs(tiny, coverage);
    } else if (job == "corners") {
        write_inputs(make_corners(count));
    } else if (job == "large") {
        write_inputs(make_large(count));
    } else {
        _exit(2);
    }
}

void start() {
    if (setjmp(validator) != 0)
        return;
    reply = fdopen(dup(STDOUT_FILENO), "w");
    int nowhere = open("/dev/null", O_WRONLY); // For whatever the validator prints itself.
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    rlimit no_core = {};
    setrlimit(RLIMIT_CORE, &no_core);
    shared = share<Shared>();
    known = share<Knowledge>();
    path = share<Path>();
    output = share<char>(MOST_BYTES);
    best.text = share<char>(MOST_BYTES);
    do_job(read_request());
    _exit(fclose(reply) ? 2 : 0);
}

} // namespace backwards
