# Shared by run, test, bench and deb, which source it. Leaves the shell in the project's folder.
set -euo pipefail
started_in=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(
    gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils sdcc clang lld python3
    libgtk-4-dev libadwaita-1-dev libpng-dev zlib1g-dev libspectrum-dev libjson-glib-dev libsdl2-dev
    libzip-dev libsndfile1-dev libgdk-pixbuf-2.0-dev opense-basic librsvg2-common adwaita-icon-theme
    desktop-file-utils shared-mime-info cmark-gfm gtk-update-icon-cache libgif-dev
)
window_test_packages=(xvfb x11-xkb-utils libxtst-dev fonts-cantarell locales)

# Installs those of the named Debian packages that are missing. Elsewhere it only names them.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's versions of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Chromium and Node, with the checkers and the driver that package.json names.
install_web_tools() {
    install_packages chromium
    command -v npm >/dev/null || install_packages nodejs npm
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
}

# configure FOLDER [MESON OPTIONS]
configure() {
    local folder=$1
    shift
    if [ ! -f "$folder/build.ninja" ]; then
        meson setup "$folder" "$@"
    elif [ $# -gt 0 ]; then
        meson configure "$folder" "$@" >/dev/null
    fi
}
