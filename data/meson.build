subdir('starter')
