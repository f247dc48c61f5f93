#!/usr/bin/env bash
# Usage: libraries.sh FOLDER
# Builds Qt and the QR Code generator for Windows into FOLDER/prefix, from the sources that
# sources.txt pins, which it keeps in FOLDER/sources. It resumes where it was stopped, and starts
# afresh if the recipe or the compiler has changed.
set -euo pipefail
shopt -s nullglob

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
mkdir -p "${1:?Usage: libraries.sh FOLDER}/sources"
cd "$1"
prefix=$PWD/prefix
recipe=$PWD/recipe
tools=x86_64-w64-mingw32

fetch_sources() {
    local sum path file mirror
    while read -r sum path; do
        file=sources/${path##*/}
        [[ -e $file ]] && sha256sum --check --status <<<"$sum $file" && continue
        # shellcheck disable=SC2016 # apt expands it
        mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
            'Release: bookworm' 'Component: main' | sed -n 1p)
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
            download-file "$mirror$path" "$file" "SHA256:$sum" && continue
        echo "Could not fetch $path from apt's mirror of Debian 12." \
            "Put a copy in $PWD/sources; snapshot.debian.org keeps every version." >&2
        return 1
    done < <(grep -v '^#' "$here/sources.txt")
}

# The build reads a copy of the recipe, so that it depends on no checkout.
renew_recipe() {
    rm -rf recipe.new
    mkdir recipe.new
    cp -r "$here"/{libraries.sh,sources.txt,patches,*.cmake} recipe.new
    $tools-g++-posix --version >recipe.new/compiler
    if diff -r recipe recipe.new &>/dev/null; then
        rm -r recipe.new
    else
        rm -rf recipe prefix work finished
        mv recipe.new recipe
    fi
    mkdir -p work finished
}

# pinned PACKAGE KIND prints the path of its `orig` or its `debian` archive.
pinned() { echo "sources/$(grep -o "$1_.*\.$2\.tar\..*" "$recipe/sources.txt")"; }

# apply_debian_patches PACKAGE FOLDER applies Debian's fixes, among them those for security.
apply_debian_patches() {
    local archive name
    archive=$(pinned "$1" debian)
    for name in $(tar -xOf "$archive" debian/patches/series | grep -v '^#'); do
        tar -xOf "$archive" "debian/patches/$name" | patch --quiet --force -p1 -d "$2"
    done
}

unpack() {
    local tree=work/$1 file
    rm -rf "$tree"
    mkdir "$tree"
    tar -xf "$(pinned "$1" orig)" -C "$tree" --strip-components=1 --no-same-owner
    case $1 in
    qt6-base) apply_debian_patches qt6-base "$tree" ;;
    qt6-imageformats) apply_debian_patches libwebp "$tree/src/3rdparty/libwebp" ;; # same version
    esac
    for file in "$recipe/patches/$1"/*.patch; do
        patch --quiet --force -p1 -d "$tree" <"$file"
    done
}

configure_qt() {
    local cmake=("$prefix/bin/qt-cmake")
    if [[ $1 == qt6-base ]]; then
        # moc and rcc are Debian's own, which is why the version of Qt must be too.
        cmake=(cmake --toolchain "$recipe/mingw.cmake" -DQT_QMAKE_TARGET_MKSPEC=win32-g++
            -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(g++ -print-multiarch)/cmake")
    fi
    "${cmake[@]}" -S "work/$1" -B "work/$1-build" -G Ninja -C "$recipe/qt_options.cmake" \
        --install-prefix "$prefix" --no-warn-unused-cli --log-level=NOTICE
}

build_qt() {
    cmake --build "work/$1-build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install "work/$1-build" --strip
}

build_qr_codes() {
    $tools-g++-posix -O1 -c "work/$1/cpp/qrcodegen.cpp" -o "work/$1/qrcodegen.o"
    $tools-ar rcs "$prefix/lib/libqrcodegencpp.a" "work/$1/qrcodegen.o"
    cp "work/$1/cpp/qrcodegen.hpp" "$prefix/include"
}

# once STEP PACKAGE
once() {
    [[ -e finished/$1-$2 ]] && return
    echo "For Windows, once: $1 $2"
    "$@"
    touch "finished/$1-$2"
}

exec 9>lock
flock 9
fetch_sources
renew_recipe
for module in qt6-base qt6-svg qt6-multimedia qt6-imageformats; do
    once unpack $module
    once configure_qt $module
    once build_qt $module
done
once unpack qr-code-generator
once build_qr_codes qr-code-generator
rm -rf work
