// Decimal numbers, eight digits at a time in one word.
#pragma once

#include "base/bits.h"

// The most bytes that decimal_write touches.
enum { DECIMAL_ROOM = 24 };

// The eight digits of a value below 10^8, one a byte. Each step halves every group, dividing by
// multiplication:  12345678  ->  1234|5678  ->  12|34|56|78  ->  1|2|3|4|5|6|7|8
static inline uint64_t decimal_digits(uint32_t value) {
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return tens | (twos - tens * 10) << 8;
}

// The reverse of decimal_digits.
static inline uint32_t decimal_value(uint64_t digits) {
    uint64_t twos = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    uint64_t fours = (twos * 100 + (twos >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    return (uint32_t)(fours * 10000 + (fours >> 32));
}

// Returns the end of the number, and may scribble up to DECIMAL_ROOM bytes from `out`.
static inline char *decimal_write(char *out, uint64_t value) {
    uint32_t lower_groups[2];
    unsigned groups = 0;
    for (; value >= 100000000; value /= 100000000)
        lower_groups[groups++] = (uint32_t)(value % 100000000);
    uint64_t digits = decimal_digits((uint32_t)value);
    unsigned zeros = lowest_bit(digits | UINT64_C(1) << 56) / 8;
    store_word(out, (digits | EACH_BYTE('0')) >> 8 * zeros);
    for (out += 8 - zeros; groups > 0; out += 8)
        store_word(out, decimal_digits(lower_groups[--groups]) | EACH_BYTE('0'));
    return out;
}
