ui_templates += 'look/page.ui'
ui_icons += 'look/icons/fm-look-symbolic.svg'
