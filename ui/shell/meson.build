ui_templates += [
  'shell/new_dialog.ui', 'shell/notice.ui', 'shell/preferences.ui', 'shell/room_meter.ui',
  'shell/window.ui',
]
ui_styles += 'shell/shell.css'
foreach page : ['city', 'levels', 'messages', 'play', 'sprites']
  ui_icons += 'shell/icons/fm-page-@0@-symbolic.svg'.format(page)
endforeach
# GTK has PNGs of its own two only for an unscaled screen.
ui_icons += ['shell/icons/switch-on-symbolic.svg', 'shell/icons/switch-off-symbolic.svg']
