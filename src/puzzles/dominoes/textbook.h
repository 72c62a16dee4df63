#pragma once

#include <topple/topple.h>

// Settles a legal row in place, by adding up forces.
void dominoes_textbook(char *row, size_t length);
