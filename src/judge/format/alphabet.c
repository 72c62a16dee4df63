#include "judge/format/alphabet.h"

#include "base/array.h"

void alphabet_add(alphabet *alphabet, span answer) {
    static const struct {
        unsigned first, last;
    } kinds[] = {{'0', '9'}, {'a', 'z'}, {'A', 'Z'}, {0x80, 0xFF}};
    for (; answer.at < answer.end; answer.at++) {
        unsigned byte = (uint8_t)*answer.at;
        for (size_t i = 0; !alphabet->has[byte] && i < COUNT_OF(kinds); i++)
            if (byte >= kinds[i].first && byte <= kinds[i].last)
                for (unsigned other = kinds[i].first; other <= kinds[i].last; other++)
                    alphabet->has[other] = true;
        alphabet->has[byte] = true;
    }
    if (alphabet->has['0'])
        alphabet->has['-'] = alphabet->has['.'] = true;
}

const char *after_foreign(const alphabet *alphabet, span text) {
    while (text.end > text.at && !is_foreign(alphabet, text.end[-1]))
        text.end--;
    return text.end;
}
