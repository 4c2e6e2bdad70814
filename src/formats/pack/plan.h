/* Chooses the literals and copies that take least time on a cassette. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef enum { STEP_LITERALS, STEP_COPY_NEW, STEP_COPY_LAST, STEP_COPY_OTHER } StepKind;

typedef struct {
    StepKind kind;
    uint16_t length, distance;
} Step;

/* The Steps, first to last, that make bytes[start] to bytes[end - 1]. */
GArray *plan_steps(const uint8_t *bytes, size_t start, size_t end);
