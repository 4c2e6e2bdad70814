translations = i18n.gettext(meson.project_name(), preset: 'glib',
  args: ['--add-location=file', '--no-wrap', '--copyright-holder=The Formicary project'])
