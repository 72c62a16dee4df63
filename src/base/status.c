#include <topple/topple.h>

const char *topple_status_text(topple_status status) {
    switch (status) {
    case TOPPLE_OK:
        return "done";
    case TOPPLE_ILLEGAL_ELEMENT:
        return "the input holds an illegal element";
    case TOPPLE_NOT_SEPARABLE:
        return "no flips can separate the ring";
    case TOPPLE_TOO_LARGE:
        return "the input is too large";
    case TOPPLE_NO_MEMORY:
        return "out of memory";
    case TOPPLE_NULL_ARGUMENT:
        return "a required pointer is NULL";
    case TOPPLE_WRITE_FAILED:
        return "the writer failed";
    }
    return "unknown status";
}

const char *topple_version(void) {
    return TOPPLE_VERSION_TEXT;
}
