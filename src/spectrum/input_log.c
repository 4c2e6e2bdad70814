#include "spectrum/input_log.h"

InputLog *input_log_new(InputLogBegins begins, gpointer data)
{
    InputLog *log = g_new(InputLog, 1);
    *log = (InputLog){.frames = g_array_new(FALSE, FALSE, sizeof(InputFrame)),
                      .reads = g_byte_array_new(),
                      .waiting = true,
                      .begins = begins,
                      .data = data};
    return log;
}

void input_log_free(InputLog *log)
{
    g_array_unref(log->frames);
    g_byte_array_unref(log->reads);
    g_free(log);
}

void input_log_begin(InputLog *log, const Spectrum *spectrum)
{
    g_byte_array_set_size(log->reads, log->began.reads);
    log->began.fetches = spectrum->cpu.fetches;
    log->waiting = spectrum->cpu.iff1;
    if (!log->waiting)
        log->begins(spectrum, log->data);
}

InputFrame input_log_frame_so_far(const InputLog *log, const Spectrum *spectrum)
{
    if (log->waiting)
        return (InputFrame){0};
    return (InputFrame){spectrum->cpu.fetches - log->began.fetches,
                        log->reads->len - log->began.reads};
}

void input_log_end_frame(InputLog *log, const Spectrum *spectrum)
{
    InputFrame frame = input_log_frame_so_far(log, spectrum);
    if (log->waiting) {
        input_log_begin(log, spectrum);
    } else if (frame.fetches) {
        g_array_append_val(log->frames, frame);
        log->began = (InputFrame){spectrum->cpu.fetches, log->reads->len};
    }
}

void input_log_add_read(InputLog *log, uint8_t value)
{
    g_byte_array_append(log->reads, &value, 1);
}
