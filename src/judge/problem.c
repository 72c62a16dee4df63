#include "judge/problem.h"

void problem_case_free(const problem *problem, problem_case *gone) {
    if (gone->content)
        problem->methods->free_content(gone->content);
    buffer_free(&gone->input);
    buffer_free(&gone->expected);
    *gone = (problem_case){0};
}

void problem_free(problem *problem) {
    if (!problem)
        return;
    buffer_free(&problem->shapes);
    buffer_free(&problem->files);
    problem->methods->free(problem);
}
