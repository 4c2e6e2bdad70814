ui_templates += ['ground/view.ui']
ui_styles += ['ground/ground.css']
