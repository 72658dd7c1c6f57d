/* Logs the values that a rewritten solution passes to `ladderdiff_see`. See `log.rs`. */

#include <stdio.h>
#include <stdlib.h>

/* Ends the process when the log is full. */
static inline void ladderdiff_write(long slot, const long long *numbers, size_t count) {
    static FILE *file;
    static long room;
    if (!file) {
        file = fopen(getenv("LADDERDIFF_LOG"), "w");
        room = atol(getenv("LADDERDIFF_ROOM"));
    }
    fprintf(file, "%ld", slot);
    for (size_t at = 0; at < count; at++) {
        fprintf(file, " %lld", numbers[at]);
    }
    fputc('\n', file);
    if (--room == 0) {
        exit(0);
    }
}

/* A small struct is taken for a row of `int`s, which nearly all that hold a square are. */
static inline void ladderdiff_write_struct(long slot, const void *bytes, size_t size) {
    long long numbers[6] = {0};
    size_t count = size <= 6 * sizeof(int) ? size / sizeof(int) : 0;
    for (size_t at = 0; at < count; at++) {
        int field;
        __builtin_memcpy(&field, (const char *)bytes + at * sizeof field, sizeof field);
        numbers[at] = field;
    }
    ladderdiff_write(slot, numbers, count);
}

#ifndef __cplusplus

enum { LADDERDIFF_LAST_INTEGER_CLASS = 4, LADDERDIFF_STRUCT_CLASS = 12 };

#define ladderdiff_number(x)                                                                  \
    _Generic(x, _Bool: x, char: x, signed char: x, unsigned char: x, short: x,                \
             unsigned short: x, int: x, unsigned: x, long: x, unsigned long: x, long long: x, \
             unsigned long long: x, default: 0)

/* Logs the value and gives it back. */
#define ladderdiff_see(slot, value)                                                            \
    ({                                                                                         \
        __auto_type ladderdiff_seen = value;                                                   \
        int ladderdiff_class = __builtin_classify_type(ladderdiff_seen);                       \
        if (ladderdiff_class == LADDERDIFF_STRUCT_CLASS) {                                     \
            ladderdiff_write_struct(slot, &ladderdiff_seen, sizeof ladderdiff_seen);           \
        } else {                                                                               \
            long long ladderdiff_whole = ladderdiff_number(ladderdiff_seen);                   \
            int ladderdiff_count = ladderdiff_class <= LADDERDIFF_LAST_INTEGER_CLASS;          \
            ladderdiff_write(slot, &ladderdiff_whole, ladderdiff_count);                       \
        }                                                                                      \
        ladderdiff_seen;                                                                       \
    })

#endif
