#pragma once

#include "fuzz/targets.h"

/* The input is tried both as packed bytes and as bytes to pack. */
FuzzTarget fuzz_pack;
