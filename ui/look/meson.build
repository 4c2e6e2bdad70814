ui_templates += ['look/font_page.ui', 'look/font_preview.ui']
ui_templates += 'look/colours.ui'
ui_styles += 'look/colours.css'
ui_templates += 'look/page.ui'
ui_icons += 'look/icons/fm-look-symbolic.svg'
ui_templates += 'look/screens.ui'
ui_styles += 'look/screens.css'
