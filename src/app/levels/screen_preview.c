#include "app/levels/screen_preview.h"

#include "playtest/word_screen.h"
#include <glib/gi18n.h>

typedef struct {
    FmShoot shoot;
    Section section;
    WordingKey word;
} SectionShoot;

static void shoot_section(FmLaunch *launch, Launcher *launcher, GError **error)
{
    SectionShoot *request = (SectionShoot *)launch;
    ScreenShot *shot = &request->shoot.shot;
    const int rescue = section_rescue(request->section);
    if (rescue >= 0)
        preview_story(launcher, launch->file, &launch->game, rescue, shot, error);
    else
        preview_word(launcher, launch->file, &launch->game, request->word, shot, error);
}

void screen_preview_show(FmLiveScreen *screen, FmDocument *document, Section section,
                         WordingKey word)
{
    const Game *game = fm_document_get_game(document);
    if (section != SECTION_SCREEN) {
        SectionShoot *request = g_new0(SectionShoot, 1);
        *request = (SectionShoot){{{.work = shoot_section, .game = *game}}, section, word};
        fm_live_screen_shoot(screen, &request->shoot, fm_document_get_file(document));
    } else if (game->screen.present) {
        fm_live_screen_show(screen, game->screen.bytes);
    } else {
        fm_live_screen_excuse(screen, _("This game has no loading screen."));
    }
}
