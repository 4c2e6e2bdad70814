#include "formats/zip.h"

#include "formats/errors.h"
#include "formats/late_library.h"
#include "formats/signature.h"
#include <glib/gi18n.h>
#include <zip.h>

/* clang-format off */
#define FUNCTIONS(X) \
    X(zip_source_buffer_create) X(zip_source_free) X(zip_open_from_source) X(zip_discard) \
    X(zip_error_code_zip) X(zip_error_fini) X(zip_error_init) X(zip_get_error) X(zip_stat_index) \
    X(zip_fopen_index) X(zip_fread) X(zip_fclose)
/* clang-format on */
LATE_LIBRARY(libzip, LIBZIP_SONAME, FUNCTIONS)

enum { READ_STEP = 1 << 20 };

struct ZipReader {
    zip_t *archive;
};

bool zip_has_signature(GBytes *bytes)
{
    /* A member, an empty zip, and the two marks of a split one. */
    return bytes_start_with(bytes, "PK\3\4") || bytes_start_with(bytes, "PK\5\6") ||
           bytes_start_with(bytes, "PK\7\10") || bytes_start_with(bytes, "PK00");
}

static GBytes *fail(int code, GError **error)
{
    const char *cause =
        code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP
            ? _("it needs a password; unzip it first")
        : code == ZIP_ER_COMPNOTSUPP
            ? _("it is packed by a method that cannot be read here; unzip it first")
        : code == ZIP_ER_MULTIDISK ? _("it is one part of a split zip; unzip them first")
        : code == ZIP_ER_NOZIP
            ? _("the zip ends before its list of files: it is cut off, or is one part of several")
            : _("it is damaged and cannot be unpacked");
    g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED, cause);
    return NULL;
}

ZipReader *zip_reader_new(GBytes *bytes, GError **error)
{
    if (!libzip_load(error))
        return NULL;
    zip_error_t failure;
    libzip.zip_error_init(&failure);
    zip_source_t *source = libzip.zip_source_buffer_create(g_bytes_get_data(bytes, NULL),
                                                           g_bytes_get_size(bytes), 0, &failure);
    zip_t *archive = source ? libzip.zip_open_from_source(source, ZIP_RDONLY, &failure) : NULL;
    if (!archive) {
        libzip.zip_source_free(source);
        fail(libzip.zip_error_code_zip(&failure), error);
    }
    libzip.zip_error_fini(&failure);
    return archive ? g_memdup2(&(ZipReader){archive}, sizeof(ZipReader)) : NULL;
}

void zip_reader_free(ZipReader *reader)
{
    libzip.zip_discard(reader->archive);
    g_free(reader);
}

bool zip_reader_member(const ZipReader *reader, uint64_t index, ZipMember *member)
{
    zip_stat_t status;
    if (libzip.zip_stat_index(reader->archive, index, 0, &status) != 0)
        return false;
    *member = (ZipMember){status.name ? status.name : "", index, status.size};
    return true;
}

GBytes *zip_reader_extract(const ZipReader *reader, const ZipMember *member,
                           GCancellable *cancellable, GError **error)
{
    zip_file_t *file = libzip.zip_fopen_index(reader->archive, member->index, 0);
    if (!file)
        return fail(libzip.zip_error_code_zip(libzip.zip_get_error(reader->archive)), error);
    /* Asking for a byte more reaches the end, where the CRC is checked. */
    const size_t capacity = member->size + 1;
    g_autofree uint8_t *data = g_malloc(capacity);
    size_t size = 0;
    zip_int64_t count = 1;
    while (count > 0 && size < capacity && !g_cancellable_is_cancelled(cancellable)) {
        count = libzip.zip_fread(file, data + size, MIN(capacity - size, READ_STEP));
        size += MAX(count, 0);
    }
    const bool is_whole = libzip.zip_fclose(file) == 0 && count == 0 && size == member->size;
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    return is_whole ? g_bytes_new_take(g_steal_pointer(&data), size) : fail(ZIP_ER_CRC, error);
}
