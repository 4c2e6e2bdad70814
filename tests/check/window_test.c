#include "app/check/checker.h"
#include "app/check/reach_layer.h"
#include "app/check/route_layer.h"
#include "app/messages/messages_page.h"
#include "app/play/player.h"
#include "app/sprites/sprites_page.h"
#include "check/halls.h"
#include "city/studio.h"
#include "parts/page_fixture.h"

static void commit(FmWindow *window, const Game *game)
{
    g_assert_true(fm_document_commit(fm_window_get_document(window), game, "Test", NULL));
}

static FmChecker *checker_of(FmWindow *window)
{
    return fm_checker_for(fm_window_get_document(window));
}

TEST(window, the_overlay_follows_edits_only_while_it_shows)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmChecker *checker = checker_of(window);
    g_assert_null(fm_checker_get_survey(checker));
    studio_keys("n");
    DRIVER_WAIT(fm_checker_get_survey(checker));
    driver_screenshot("check-overlay");

    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    commit(window, game);
    fm_map_canvas_centre_on(studio_canvas(window), 70, 70);
    driver_settle();
    studio_click(window, 70, 70, 0, LEFT_BUTTON);
    DRIVER_WAIT(fm_checker_get_survey(checker)->columns[70][70].on_foot == 1 << 1);
    studio_click(window, 70, 70, 1, LEFT_BUTTON);
    DRIVER_WAIT(fm_checker_get_survey(checker)->columns[70][70].with_ant == 1 << 2);

    DRIVER_WAIT(fm_checker_is_current(checker));
    studio_keys("n ctrl+z");
    g_assert_false(fm_checker_is_current(checker));
    g_assert_cmphex(fm_checker_get_survey(checker)->columns[70][70].with_ant, ==, 1 << 2);
    studio_keys("n");
    DRIVER_WAIT(fm_checker_get_survey(checker)->columns[70][70].on_foot == 1 << 1);
}

static void prove_on_hearing(FmDocument *document)
{
    FmChecker *checker = fm_checker_for(document);
    g_assert_false(fm_checker_is_current(checker));
    g_assert_false(verdicts_prove(fm_checker_get_verdicts(checker), 0));
    fm_checker_prove(checker);
    g_assert_false(verdicts_prove(&fm_checker_get_proofs(checker)->verdicts, 0));
}

static void assert_findings_match_spots(FmChecker *checker)
{
    const bool in_air = spot_cell(&fm_checker_get_spots(checker)->levels, 0).z > 0;
    g_assert_cmpint(findings_count(fm_checker_get_findings(checker), SEVERITY_WARNING), ==, in_air);
}

TEST(window, results_are_of_one_game_whoever_hears_of_an_edit_first)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    g_autoptr(FmDocument) document =
        fm_document_new(fm_document_get_file(fm_window_get_document(window)));
    g_autofree Game *game = bare_game((Cell){60, 122, 0});
    game->levels.rescues[0].last_spot = 1;
    game->levels.rescues[0].spots[1] = (Cell){62, 122, 0};
    fm_document_preview(document, game);
    const gulong first = g_signal_connect(document, "changed", G_CALLBACK(prove_on_hearing), NULL);
    FmChecker *checker = fm_checker_for(document);
    g_signal_connect(checker, "checked", G_CALLBACK(assert_findings_match_spots), NULL);
    const ProofKeeper *proofs = fm_checker_get_proofs(checker);
    fm_checker_prove(checker);
    DRIVER_WAIT(verdicts_all_proved(&proofs->verdicts, 2) && !proofs->running);

    rescue_set_spots(&game->levels.rescues[0], &(Cell){60, 122, 1}, 1);
    fm_document_preview(document, game);
    DRIVER_WAIT(fm_checker_is_current(checker) && verdicts_prove(&proofs->verdicts, 0));
    g_assert_cmpint(fm_checker_get_spots(checker)->count, ==, 1);
    g_signal_handler_disconnect(document, first);
}

TEST(window, a_finding_leads_to_its_place_and_its_fix)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    g_autofree Game *game = bare_game((Cell){20, 30, 6});
    build(game, 20, 30, 20, 30, COLUMN_FULL);
    commit(window, game);
    driver_click(driver_find(window, "Check"));
    DRIVER_WAIT(driver_try_find(window, "1 error"));
    driver_settle();
    driver_click(
        driver_find(window, "Rescue 1, spot 1: the friend cannot be reached. The player gets as "
                            "far as (20, 29) at height 0, and is stopped by a step 6 blocks high"));
    FmMapCanvas *canvas = studio_canvas(window);
    Point place = fm_map_canvas_project(canvas, 20.5, 29.5, 0);
    g_assert_cmpfloat_with_epsilon(place.x, gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0, 2);
    driver_find(window, "Unreachable");
    driver_screenshot("check-finding");

    driver_click(driver_find(window, "Fix"));
    DRIVER_WAIT(driver_try_find(window, "Not proved yet"));
    g_assert_cmpint(driver_game(window)->levels.rescues[0].spots[0].z, ==, 0);
    driver_find(window, "On foot");
    studio_keys("ctrl+z");
    DRIVER_WAIT(driver_try_find(window, "1 error"));
}

/* A classic rescue on bare ground, and then these in a city of three halls. */
static Game *game_with_halls(const char *const levels[][3], int count)
{
    Game *game = bare_game((Cell){60, 122, 0});
    game->last_city = 1;
    for (int i = 0; i < count; i++) {
        g_autofree Game *halls = halls_game(levels[i][0], levels[i][1], levels[i][2]);
        Rescue *rescue = &game->levels.rescues[game->levels.rescue_count++];
        game->cities[1] = halls->cities[0];
        *rescue = halls->levels.rescues[0];
        rescue->city = 1;
        rescue->own |= OWN_START;
        rescue->start = halls->levels.start;
    }
    return game;
}

static void take_screenshots(const char *name)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_autofree char *dark = g_strconcat(name, "-dark", NULL);
    driver_screenshot(name);
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_FORCE_DARK);
    driver_settle();
    driver_screenshot(dark);
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_DEFAULT);
    driver_settle();
}

TEST(window, a_finding_shows_its_level_its_city_and_its_place)
{
    static const char *const levels[][3] = {
        {"collect;escape",
         "exit 38,12;treasure 35,18;treasure 24,18;flip 3 30,15;switch 3 25,12;door 2 20,15;key 2 "
         "18,18",
         ""},
        {"escape", "exit 15,12;door 1 20,15;key 1 25,15", "guard 14,18 facing x+"},
    };
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmDocument *document = fm_window_get_document(window);
    FmChecker *checker = checker_of(window);
    g_autofree Game *game = game_with_halls(levels, G_N_ELEMENTS(levels));
    game->cities[1].columns[15][30] = COLUMN_FULL;
    commit(window, game);
    studio_keys("n i i");
    driver_click(driver_find(window, "Check"));
    DRIVER_WAIT(fm_checker_is_current(checker) && fm_checker_get_survey(checker));
    driver_settle();
    driver_click(driver_find(window, "Rescue 3: Key 1 at (25, 15) is behind its own door"));
    g_assert_cmpint(fm_document_get_showing(document).level, ==, 2);
    g_assert_cmpint(fm_document_get_showing(document).city, ==, 1);
    FmMapCanvas *canvas = studio_canvas(window);
    g_assert_cmpfloat_with_epsilon(fm_map_canvas_project(canvas, 25.5, 15.5, 0).x,
                                   gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0, 2);
    DRIVER_WAIT(fm_checker_get_survey(checker));
    g_assert_cmpint(fm_checker_get_survey(checker)->scenario.goals, ==, GOAL_ESCAPE);
    take_screenshots("check-key-behind-door");

    fm_document_show_level(document, 0);
    g_assert_null(fm_checker_get_survey(checker));
    driver_click(driver_find(driver_find(window, "spots"), "2"));
    g_assert_cmpint(fm_document_get_showing(document).level, ==, 1);
    DRIVER_WAIT(fm_checker_get_survey(checker) && fm_checker_get_survey(checker)->openers);
    take_screenshots("check-keys-and-switches");
}

TEST(window, the_overview_has_levels_with_no_friend)
{
    static const char *const levels[][3] = {{"escape", "exit 15,12", ""},
                                            {"collect", "treasure 50,50", ""}};
    g_autoptr(TestWindow) window = levels_window(NULL);
    g_autofree Game *game = game_with_halls(levels, G_N_ELEMENTS(levels));
    rescue_set_number(&game->levels.rescues[1], LEVEL_TIME, 10);
    commit(window, game);
    choose_section(window, "All Rescues");
    DRIVER_WAIT(verdicts_tried(fm_checker_get_verdicts(checker_of(window)), 3) == 3);
    const int ticks = fm_checker_get_verdicts(checker_of(window))->of[1].tick;
    g_autofree char *row = g_strdup_printf("\n2\t%d\t%.0f%%\t0\n", ticks, ticks / 0.3);
    const char *table = gtk_label_get_text(GTK_LABEL(driver_find(window, "table")));
    g_assert_nonnull(strstr(table, row));
    g_assert_true(g_str_has_suffix(table, "\n3\t×\t×\t×"));
    take_screenshots("check-overview");

    choose_section(window, "Rescue 3");
    DRIVER_WAIT(driver_try_find(window, "Cannot be won"));
    take_screenshots("check-level-with-no-friend");
}

TEST(window, nothing_is_shown_or_fixed_from_an_older_game)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = bare_game((Cell){60, 110, 1});
    commit(window, game);
    driver_click(driver_find(window, "Check"));
    DRIVER_WAIT(driver_try_find(window, "Fix"));
    game->levels.rescues[0].spots[0] = (Cell){20, 20, 0};
    commit(window, game);
    gtk_widget_activate_action(driver_find(window, "Fix"), "finding.fix", NULL);
    g_assert_cmpint(game_diff(game, driver_game(window)), ==, 0);

    fm_document_replace(document, fm_document_get_file(document), &(FmOrigin){0}, NULL);
    g_assert_null(driver_try_find(window, "Fix"));
    driver_find(window, "Checking…");
    DRIVER_WAIT(driver_try_find(window, "Not proved yet"));
}

TEST(window, findings_lead_to_frames_and_messages)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    for (int pixel = 0; pixel < SPRITE_SIDE * SPRITE_SIDE; pixel++)
        sprite_set_pixel(&game->sprites[57], pixel % SPRITE_SIDE, pixel / SPRITE_SIDE, PIXEL_CLEAR);
    commit(window, game);
    driver_click(driver_find(window, "Check"));
    DRIVER_WAIT(driver_try_find(window, "1 warning, not proved yet"));
    driver_settle();
    driver_click_at(driver_find(window, "FmFindingRow"), 30, 10, LEFT_BUTTON);
    FmSpritesPage *sprites = FM_SPRITES_PAGE(fm_window_get_page(window));
    g_assert_cmpint(fm_sprites_page_get_editor(sprites)->frame, ==, 57);

    g_autofree Game *noisy = bare_game((Cell){60, 110, 0});
    uint8_t notes[66];
    memset(notes, 0xF3, sizeof notes);
    g_assert_true(
        message_bank_replace(&noisy->messages, 7, (MessageBody){notes, sizeof notes}, NULL));
    commit(window, noisy);
    fm_page_show(GTK_WIDGET(window), "city");
    DRIVER_WAIT(fm_checker_is_current(checker_of(window)));
    driver_settle();
    /* Elsewhere in the row, or it could count as a double click. */
    driver_click_at(driver_find(window, "FmFindingRow"), 90, 10, LEFT_BUTTON);
    FmMessagesPage *messages = FM_MESSAGES_PAGE(fm_window_get_page(window));
    g_assert_cmpint(fm_messages_page_get_editor(messages)->number, ==, 7);
}

TEST(window, proofs_keep_themselves_true_and_can_be_watched)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmDocument *document = fm_window_get_document(window);
    const ProofKeeper *proofs = fm_checker_get_proofs(checker_of(window));
    g_autofree Game *game = bare_game((Cell){60, 122, 0});
    commit(window, game);
    driver_click(driver_find(window, "Check"));
    driver_click(driver_find(window, "Prove"));
    DRIVER_WAIT(driver_try_find(window, "1 of 1 spot proved"));
    driver_find(window, "Proved");
    driver_find(window, "No problems found");
    guint first_length = proofs->keys[0]->len;

    build(game, 56, 127, 64, 127, COLUMN_FULL);
    commit(window, game);
    g_assert_null(driver_try_find(window, "Proved"));
    driver_find(window, "Not proved yet");
    DRIVER_WAIT(driver_try_find(window, "Proved"));
    g_assert_cmpint(proofs->keys[0]->len, >, first_length);

    game->levels.start = game->levels.ant_homes[0];
    game->levels.energy = 1;
    commit(window, game);
    DRIVER_WAIT(driver_try_find(window, "Cannot be won") && driver_try_find(window, "2 errors"));
    driver_settle();
    driver_screenshot("check-not-proved");
    studio_keys("ctrl+z ctrl+z");
    DRIVER_WAIT(driver_try_find(window, "Watch"));
    driver_settle();
    driver_click(driver_find(window, "Watch"));
    g_assert_cmpstr(G_OBJECT_TYPE_NAME(fm_window_get_page(window)), ==, "FmPlayPage");
    FmPlayer *player = fm_player_for(document);
    DRIVER_WAIT(fm_player_get_state(player) &&
                fm_player_get_state(player)->objects[OBJECT_FRIEND].state != FRIEND_LOST);
}

TEST(window, a_route_is_chosen_and_proving_is_cancelled)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmRouteLayer *route = FM_ROUTE_LAYER(fm_route_layer_for(fm_window_get_document(window)));
    const ProofKeeper *proofs = fm_checker_get_proofs(checker_of(window));
    driver_click(driver_find(window, "Check"));
    DRIVER_WAIT(driver_try_find(window, "2.1"));
    driver_settle();
    driver_click(driver_find(window, "2.1"));
    driver_press("Down");
    g_assert_cmpint(fm_route_layer_get_chosen(route), ==,
                    spot_index(&driver_game(window)->levels, (SpotId){1, 1}));
    driver_screenshot("check-route");
    driver_click(driver_find(window, "Hide Route"));
    g_assert_cmpint(fm_route_layer_get_chosen(route), ==, SPOT_NONE);

    GtkWidget *button = driver_find(window, "Prove");
    driver_click(button);
    g_assert_true(proofs->wanted);
    /* The button moves when the last proof comes, so a click could miss it. */
    gtk_widget_activate_action(button, "proofs.toggle", NULL);
    g_assert_null(proofs->running);
    driver_find(window, "Prove");
    g_assert_null(driver_try_find(window, "Proving…"));
}

TEST(window, the_ants_chase_a_stand_in)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmMapCanvas *canvas = studio_canvas(window);
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    /* In a pen, so that however long this takes, no bite lifts the stand-in from the pointer. */
    build(game, 55, 88, 65, 91, 1);
    build(game, 56, 89, 64, 90, 0);
    const int pen = city_count_blocks(&game->cities[0]);
    commit(window, game);
    fm_map_canvas_centre_on(canvas, 60, 90);
    /* After the markers' figures come the stand-in and the ants. */
    const int stand_in = fm_map_canvas_get_staged_scene(canvas).figure_count,
              third_ant = stand_in + 3;
    studio_keys("p");
    studio_click(window, 60, 84, 0, LEFT_BUTTON);
    DRIVER_WAIT(fm_map_canvas_get_staged_scene(canvas).figures[third_ant].at.y == 89);
    g_assert_cmpint(fm_map_canvas_get_staged_scene(canvas).figures[stand_in].at.y, ==, 84);

    studio_drag(window, (Voxel){60, 84, 0}, 72, 80, LEFT_BUTTON);
    g_assert_cmpint(fm_map_canvas_get_staged_scene(canvas).figures[stand_in].at.x, ==, 72);
    g_assert_cmpint(city_count_blocks(studio_city(window)), ==, pen);
    studio_click(window, 50, 80, 0, LEFT_BUTTON);
    g_assert_cmpint(city_count_blocks(studio_city(window)), ==, pen + 1);
    driver_screenshot("check-chase");
    studio_keys("p");
    g_assert_cmpint(fm_map_canvas_get_staged_scene(canvas).figure_count, ==, stand_in);
}
