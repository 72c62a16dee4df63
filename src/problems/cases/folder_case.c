#include "problems/cases/folder_case.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

folder_case *folder_case_start(problem_case *made, case_origin origin) {
    folder_case *content = made->content = memory_new(1, sizeof *content);
    *content = (folder_case){origin, .entry = NOT_LISTED};
    return content;
}

void folder_case_free(void *content) {
    folder_case *gone = content;
    buffer *texts[] = {
        &gone->cut.rest, &gone->cut.whole_answer, &gone->arguments,     &gone->request,
        &gone->other,    &gone->grading.expected, &gone->grading.actual};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    free(gone);
}

void folder_case_discard(problem_case *made) {
    if (made->content)
        folder_case_free(made->content);
    buffer_free(&made->input);
    buffer_free(&made->expected);
    *made = (problem_case){0};
}
