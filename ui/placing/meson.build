ui_templates += 'placing/palette.ui'
ui_styles += 'placing/placing.css'
ui_icons += 'placing/icons/fm-things-symbolic.svg'
