/* The memory that the program has freed. */
#pragma once

/* Gives it back to the system. glibc would keep what each thread freed, for that thread alone. */
void heap_trim(void);
