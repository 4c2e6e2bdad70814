ui_templates += ['messages/page.ui', 'messages/row.ui']
ui_styles += 'messages/messages.css'
