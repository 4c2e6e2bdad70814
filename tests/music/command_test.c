#include "music/modules.h"
#include "support/shell.h"
#include "support/test.h"

static void write_module(const char *name, Module module)
{
    g_autofree char *path = test_scratch_path(name);
    g_assert_true(g_file_set_contents(path, (const char *)module.bytes, (gssize)module.size, NULL));
}

/* `words` must be in what it prints. */
static void expect(int status, const char *words, const char *line)
{
    g_auto(ShellResult) result = test_shell("f() { formicary-cli \"$@\"; }; { %s; } 2>&1", line);
    if (result.status != status || !strstr(result.output, words))
        g_error("%s\ngave %d and: %s", line, result.status, result.output);
}

TEST(command, tunes_go_in_and_come_out_the_same)
{
    write_module("a.pt3", own_tune_module(OWN_TUNE_NIGHT));
    write_module("B.M", own_tune_module(OWN_TUNE_ENDING));
    expect(0, "", "f new --template blank g.tap");
    expect(2, "has no tune 1", "f export g.tap music x.pt3");
    expect(0, "needs a 128K", "f import g.tap music a.pt3 g.tap");
    expect(2, "from 1 to 2", "f import g.tap music B.M g.tap --number 3");
    expect(0, "nothing plays tune 2 yet", "f import g.tap music B.M g.tap --number 2");
    expect(0, "\"128k\"", "f info --json g.tap");
    expect(0, "Home by Morning", "f info g.tap");
    expect(0, "", "f export g.tap music x.pt3 --number 2 && cmp x.pt3 B.M");
    expect(2, "damaged", "head -c 900 a.pt3 >cut.pt3; f import g.tap music cut.pt3 g.tap");

    expect(2, "has no tune 3",
           "printf '[rescue 2]\\nmusic=3' >l.ini; f import g.tap levels l.ini g.tap");
    expect(0, "",
           "printf '[game]\\ntitle-music=2\\nmusic=1\\n[rescue 2]\\nmusic=None' >l.ini; "
           "f import g.tap levels l.ini g.tap && f export g.tap all dir");
    expect(0, "title-music=2\nmusic=1\nending-music=none\nmusic=music\nmusic=none\n",
           "grep '^[a-z-]*music=' dir/levels.ini");
    expect(0, "", "cmp dir/music.pt3 a.pt3 && cmp dir/music-2.pt3 B.M");
    expect(0, "",
           "f new --template blank h.tap && f export h.tap all plain && ! grep -q title-music "
           "plain/levels.ini");
    expect(0, "", "f import h.tap all dir h.tap && cmp h.tap g.tap");
    expect(0, "Machine: 48K", "f import h.tap all plain h.tap && f info h.tap");
    expect(2, "no music.pt3", "rm dir/music.pt3; f import h.tap all dir h.tap");
}
