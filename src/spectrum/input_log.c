#include "spectrum/input_log.h"

InputLog *input_log_new(const Spectrum *spectrum)
{
    InputLog *log = g_new0(InputLog, 1);
    log->frames = g_array_new(FALSE, FALSE, sizeof(InputFrame));
    log->reads = g_byte_array_new();
    log->began.fetches = spectrum->cpu.fetches;
    return log;
}

void input_log_free(InputLog *log)
{
    g_array_unref(log->frames);
    g_byte_array_unref(log->reads);
    g_free(log);
}

InputFrame input_log_frame_so_far(const InputLog *log, const Spectrum *spectrum)
{
    return (InputFrame){spectrum->cpu.fetches - log->began.fetches,
                        log->reads->len - log->began.reads};
}

void input_log_restart_frame(InputLog *log, const Spectrum *spectrum)
{
    g_byte_array_set_size(log->reads, log->began.reads);
    log->began.fetches = spectrum->cpu.fetches;
}

void input_log_end_frame(InputLog *log, const Spectrum *spectrum)
{
    InputFrame frame = input_log_frame_so_far(log, spectrum);
    if (frame.fetches)
        g_array_append_val(log->frames, frame);
    log->began = (InputFrame){spectrum->cpu.fetches, log->reads->len};
}

void input_log_add_read(InputLog *log, uint8_t value)
{
    g_byte_array_append(log->reads, &value, 1);
}
