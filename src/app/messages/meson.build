app_sources += files(
  'code_view.c', 'colour_row.c', 'message_actions.c', 'message_editor.c', 'message_list.c',
  'message_row.c', 'message_screen.c', 'message_stage.c', 'messages_page.c', 'piano_roll.c',
  'roll_drawing.c', 'roster_actions.c', 'screen_typing.c',
)
