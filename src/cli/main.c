#include "config.h"

#include "cli/commands.h"
#include "system/program.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

static const Command commands[] = {
    {"info", "FILE", N_("Say what a file is"), command_info},
    {"new", "OUT", N_("Write a game on the open engine"), command_new,
     N_("Replace a game that is there already")},
    {"convert", "FILE OUT", N_("Save as .tap, .tzx, .wav or a web page, .html"), command_convert},
    {"export", "FILE PART OUT", N_("Write one part, in the format of OUT’s name"), command_export},
    {"import", "FILE PART IN OUT", N_("Replace one part and save a tape"), command_import},
    {"take", "FILE PARTS OTHER OUT", N_("Bring parts in from another game"), command_take},
    {"make-patch", "FILE EDITED OUT.bps", N_("Write a patch that holds only the edits"),
     command_make_patch},
    {"apply-patch", "FILE PATCH OUT", N_("Apply a BPS patch and save a tape"), command_apply_patch},
    {"render", "FILE OUT.png", N_("Draw the city"), command_render},
    {"run", "FILE", N_("Run any 48K or 128K tape or snapshot, as fast as possible"), command_run},
    {"check", "FILE", N_("List what is wrong, and prove that each spot can be won"), command_check},
};

const Command *command_find(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, name))
            return &commands[i];
    return NULL;
}

static Status print_help(void)
{
    printf(_("Usage: %s COMMAND [OPTION…] OPERAND…\n\nCommands:\n"), g_get_prgname());
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("  %-12s %-21s %s\n", commands[i].name, commands[i].operands,
               _(commands[i].summary));
    printf(_("\n“%s COMMAND --help” lists a command’s options; --version gives the version.\n"
             "Exit status: 0 done, 1 check found an error, 2 the job could not be done.\n"),
           g_get_prgname());
    return STATUS_DONE;
}

static Status dispatch(char **arguments)
{
    const char *name = arguments[0];
    if (!name)
        return cli_fail_printf("COMMAND", _("none was given; --help lists them"));
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name))
        return print_help();
    if (g_str_equal(name, "--version")) {
        printf("%s %s\n", g_get_prgname(), APP_VERSION);
        return STATUS_DONE;
    }
    const Command *command = command_find(name);
    return command ? command->run(arguments)
                   : cli_fail_printf(name, _("there is no such command; --help lists them"));
}

int main(int argc, char **argv)
{
    program_start_translating();
    /* All that we print is UTF-8, and so must the options be read, also in a script's C locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    g_set_prgname("formicary-cli");
    /* Only paths are opened, so GIO's modules would be loaded for nothing. */
    g_setenv("GIO_USE_VFS", "local", TRUE);
    /* A limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    Status status = dispatch(argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != STATUS_FAILED)
        return cli_fail_printf(_("standard output"), _("it could not be written"));
    return status;
}
