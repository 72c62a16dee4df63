// LeetCode's problems by their titles, as the collection's folders have them: 0001.Two Sum. Titles
// are compared by their letters and digits alone, so two-sum and TwoSum are that one too.
#pragma once

#include "base/span.h"

// Each gives the number of a problem that is here, or 0.
unsigned leetcode_by_title(span title);

// From the name of a folder, or of a file without its extension. A title counts for more than a
// number, since some tools save a number that is not the one on the site. Unless `trusts_number`,
// a number counts only with the start of its title.
unsigned leetcode_by_name(span name, bool trusts_number);
