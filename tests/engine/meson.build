engine_rig = files('rig.c')
core_tests += {'engine': engine_rig + files('view_test.c')}
