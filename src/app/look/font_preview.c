#include "app/look/font_preview.h"

#include "app/live_screen.h"
#include "app/page.h"
#include "config.h"
#include "playtest/word_screen.h"

/* In the order of the template's list. */
typedef enum {
    SAMPLE_EVERY_LETTER,
    SAMPLE_TITLE,
    SAMPLE_STORY,
    SAMPLE_PANEL,
    SAMPLE_SCORE_CARD,
    SAMPLE_ENDING
} Sample;

typedef struct {
    FmShoot shoot;
    Sample sample;
    int level;
} SampleShoot;

struct _FmFontPreview {
    GtkBox parent;
    GtkDropDown *samples;
    FmLiveScreen *screen;
};

G_DEFINE_FINAL_TYPE(FmFontPreview, fm_font_preview, GTK_TYPE_BOX)

static void tell_every_letter(Rescue *rescue)
{
    static const char pangram[STORY_COLUMNS + 1] = "Pack my box with five dozen jugs";
    memset(rescue->story, ' ', STORY_MAX_LENGTH);
    for (int index = 0; index < FONT_LETTER_COUNT; index++)
        rescue->story[index] = (char)font_code_of(index);
    memcpy(rescue->story + STORY_MAX_LENGTH - STORY_COLUMNS, pangram, sizeof pangram);
}

static void shoot_sample(FmLaunch *launch, Launcher *launcher, GError **error)
{
    static const WordingKey words[] = {[SAMPLE_TITLE] = WORDING_TITLE,
                                       [SAMPLE_PANEL] = WORDING_READY,
                                       [SAMPLE_SCORE_CARD] = WORDING_RESCUED,
                                       [SAMPLE_ENDING] = WORDING_ENDING};
    SampleShoot *request = (SampleShoot *)launch;
    Game *game = &launch->game;
    ScreenShot *shot = &request->shoot.shot;
    if (request->sample == SAMPLE_EVERY_LETTER)
        tell_every_letter(&game->levels.rescues[request->level]);
    if (request->sample == SAMPLE_EVERY_LETTER || request->sample == SAMPLE_STORY)
        preview_story(launcher, launch->file, game, request->level, shot, error);
    else
        preview_word(launcher, launch->file, game, words[request->sample], shot, error);
}

void fm_font_preview_show(FmFontPreview *self, FmDocument *document)
{
    SampleShoot *request = g_new0(SampleShoot, 1);
    request->shoot.launch.work = shoot_sample;
    request->shoot.launch.game = *fm_document_get_game(document);
    request->sample = gtk_drop_down_get_selected(self->samples);
    request->level = fm_document_get_showing(document).level;
    fm_live_screen_shoot(self->screen, &request->shoot, fm_document_get_file(document));
}

static void on_sample_chosen(FmFontPreview *self)
{
    FmDocument *document = fm_document_of(GTK_WIDGET(self));
    if (document)
        fm_font_preview_show(self, document);
}

static void fm_font_preview_class_init(FmFontPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(FM_TYPE_LIVE_SCREEN);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/look/font_preview.ui");
    gtk_widget_class_bind_template_child(widget_class, FmFontPreview, samples);
    gtk_widget_class_bind_template_child(widget_class, FmFontPreview, screen);
    gtk_widget_class_bind_template_callback(widget_class, on_sample_chosen);
}

static void fm_font_preview_init(FmFontPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
