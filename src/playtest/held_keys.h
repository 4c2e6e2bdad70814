/* SPDX-License-Identifier: 0BSD
 * Between the rules' keys and the machine's. */
#pragma once

#include "rules/rules.h"
#include "spectrum/keyboard.h"

KeySet keys_from_held(HeldKeys held);
