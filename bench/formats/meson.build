core_benches += {'formats': files('../../tests/formats/samples.c', 'formats_bench.c')}
