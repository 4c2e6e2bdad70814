ui_templates += ['music/row.ui', 'music/view.ui']
