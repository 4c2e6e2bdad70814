window_benches += {'sprites': sprites_page_driver + files('stroke_bench.c')}
