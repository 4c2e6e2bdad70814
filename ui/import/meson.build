ui_templates += ['import/city_dialog.ui', 'import/import_dialog.ui', 'import/screen_dialog.ui']
ui_styles += 'import/import.css'
