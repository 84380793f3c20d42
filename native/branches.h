/* The hints and the counters that branches.py writes into the core. */
#include <stdio.h>

#define MP_HOT __attribute__((hot))

#if __GNUC__ >= 9 || __clang_major__ >= 13
#define MP_CHANCE(test, chance) __builtin_expect_with_probability(!!(test), 1, chance)
#else
#define MP_CHANCE(test, chance) (test)
#endif

/* Only a call to a cold function makes the compiler move a path right out of its function. */
static __attribute__((cold, noinline, unused)) void mp_rarely(void) {
    __asm__ volatile("");
}

#define MP_USUALLY(test, usual) ((_Bool)(test) == (usual) ? (usual) : (mp_rarely(), !(usual)))

/* At exit, each function that was called adds a line to counts.txt in the working directory. */
#define MP_COUNTERS(name, checksum, branches) \
    static long mp_counts_##name[1 + 2 * (branches)]; \
    static __attribute__((destructor)) void mp_report_##name(void) { \
        mp_report(#name " " checksum, mp_counts_##name, 1 + 2 * (branches)); \
    }

#define MP_COUNTED(test, name, at) \
    ((test) ? (mp_counts_##name[2 * (at) + 2]++, 1) : (mp_counts_##name[2 * (at) + 1]++, 0))

static __attribute__((noinline, unused)) void mp_report(const char *title, long *counts, int size) {
    FILE *file = counts[0] ? fopen("counts.txt", "a") : NULL;
    if (file == NULL)
        return;
    fputs(title, file);
    for (int i = 0; i < size; i++)
        fprintf(file, " %ld", counts[i]);
    fputs("\n", file);
    fclose(file);
}
