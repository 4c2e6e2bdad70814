app_sources += files('city_page.c')
