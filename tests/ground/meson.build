core_tests += {'ground': files('caster_test.c', 'picture_test.c', 'roamer_test.c')}

ground_view_driver = files('view_driver.c')
window_tests += {'ground': ground_view_driver + files('view_test.c')}
