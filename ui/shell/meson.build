ui_templates += ['shell/notice.ui', 'shell/preferences.ui', 'shell/room_meter.ui', 'shell/window.ui']
ui_styles += 'shell/shell.css'
foreach page : ['city', 'levels', 'messages', 'play', 'sprites']
  ui_icons += 'shell/icons/fm-page-@0@-symbolic.svg'.format(page)
endforeach
ui_templates += ['shell/live_screen.ui', 'shell/new_dialog.ui']
