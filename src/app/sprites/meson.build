app_sources += files(
  'cast_picker.c', 'frame_actions.c', 'frame_items.c', 'frame_list.c', 'paint_menu.c',
  'paint_tools.c', 'paints.c', 'picture_button.c', 'pixel_swatch.c', 'sprite_actions.c',
  'sprite_canvas.c', 'sprite_clipboard.c', 'sprite_commands.c', 'sprite_drawing.c',
  'sprite_editor.c', 'sprite_exchange.c', 'sprite_link.c', 'sprite_links.c', 'sprite_pictures.c',
  'sprite_previews.c', 'sprites_page.c', 'transform_buttons.c',
)
