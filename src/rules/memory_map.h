/* SPDX-License-Identifier: 0BSD
 * Where both engines keep things in the Spectrum's memory. Macros, because SDCC's enums stop at
 * 7FFF. */
#pragma once

#define ADDRESS_MESSAGES 0x9000u
#define ADDRESS_LOW_SPRITES 0x9A00u
#define ADDRESS_VARIABLES 0xB420u
#define ADDRESS_THINGS_PAGE 0xB43Fu /* the high byte of the LevelThings, in a level with any */
#define ADDRESS_PROGRESS 0xB440u
#define ADDRESS_OBJECTS 0xB480u
#define ADDRESS_HIGH_SPRITES 0xB700u
#define ADDRESS_CITY 0xC000u
