/* What both programs need to find their own files, installed or in the build folder. */
#pragma once

/* `folder` of the build tree, if the program runs from one; otherwise NULL. */
char *program_built_folder(const char *folder);

/* Sets the user's locale and binds the translations. */
void program_start_translating(void);
