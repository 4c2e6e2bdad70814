/* What picture_file.c and the readers of each kind of picture know of each other. */
#pragma once

#include "formats/pictures/picture_file.h"
#include "formats/pictures/reducer.h"

/* Fills in the width and height. */
typedef gboolean PictureMeasurer(PictureFile *file, GError **error);
typedef Picture *PictureDecoder(const PictureFile *file, int factor, GError **error);

struct PictureKind {
    const char *signature;
    PictureMeasurer *measure;
    PictureDecoder *decode;
    int max_megapixels;
    const char *pixbuf_type;
    bool may_be_turned, lossy;
};

/* A measurer calls this before it takes memory for any pixels. */
gboolean picture_file_check_size(const PictureFile *file, GError **error);

/* Both return FALSE. `cause` is in the library's words. */
gboolean picture_file_fail_cut_off(GError **error);
gboolean picture_file_fail_damaged(const char *cause, GError **error);

PictureMeasurer png_measure, gif_measure, pixbuf_measure;
PictureDecoder png_decode, gif_decode, pixbuf_decode;
