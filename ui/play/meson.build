ui_templates += ['play/play_page.ui', 'play/play_pane.ui', 'play/play_screen.ui', 'play/transport.ui']
ui_styles += 'play/play.css'
