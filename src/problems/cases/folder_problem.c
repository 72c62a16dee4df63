#include "problems/cases/folder_problem.h"

#include "base/array.h"

void entry_list_add(entry_list *list, size_t number) {
    list->numbers = array_grow(list->numbers, &list->capacity, list->count + 1, sizeof number);
    list->numbers[list->count++] = number;
}

void folder_choose_entry(const folder_problem *self, size_t number, problem_case *made) {
    const catalogue_entry *entry = &self->search.catalogue.entries[number];
    case_origin origin = entry->origin;
    folder_case *content = folder_case_start(made, origin);
    content->entry = number;
    content->cold = self->choice.cold;
    content->as_it_is = self->folder.is_verified && origin.kind == FROM_FILE &&
                        self->folder.fixed[origin.number].answer;
    content->wants_description = !entry->is_previewed && span_length(self->maker.known.bytes) > 0;
    content->facts.is_described = entry->is_described;
    content->facts.input = entry->facts;
    if (origin.kind == FROM_USER || origin_is_made_up(origin))
        buffer_append(&made->input, &entry->text);
}
