/* What a whole command takes. */
#pragma once

typedef struct {
    double milliseconds; /* of CPU time */
    long megabytes;
    int status;
} Cost;

/* The best of `runs`, in the scratch folder. A NULL `program` is formicary-cli. All zeros if the
 * program is not installed. */
Cost command_cost(const char *program, const char *arguments, int runs);
