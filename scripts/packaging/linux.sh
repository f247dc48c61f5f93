#!/usr/bin/env bash
# Makes the download for any Linux on x86-64, and prints its path. With --check, it is also played
# in bare Debian 11 and 13 roots.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
# shellcheck source=scripts/common.sh
source "$here/../common.sh"
# shellcheck source=scripts/packaging/travelling.sh
source "$here/travelling.sh"
# shellcheck source=scripts/packaging/linux/toolchain.sh
source "$here/linux/toolchain.sh"

# The sources go into the download too, as the LGPL asks.
build_screen_reader_bridge() {
    local archive=$root/build/linux/qt6-base_6.8.2+dfsg.orig.tar.xz
    local sum=e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8
    local sources=$folder/licences/atspi built=$root/build/linux/atspi
    sha256sum --check --status <<<"$sum $archive" 2>/dev/null ||
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
            "$(debian_mirror)pool/main/q/qt6-base/${archive##*/}" "$archive" "SHA256:$sum" ||
        die "Could not fetch $archive. Put a copy there; snapshot.debian.org keeps every version."
    cp -rp "$here/linux/atspi" "$sources"
    install -D -p -m 644 -t "$sources/atspi" /usr/include/at-spi-2.0/atspi/atspi-constants.h
    tar -xf "$archive" -C "$sources" --no-same-owner --strip-components=1 \
        --wildcards '*/src/gui/accessible/linux'
    patch --quiet --force -p1 -d "$sources" <"$sources/as-a-plugin.patch"
    cmake -S "$sources" -B "$built" -G Ninja --log-level=NOTICE -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_COMPILER="$tools/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_PREFIX_PATH="$tools"
    cmake --build "$built" --parallel "$jobs"
    install -D -t "$folder/lib/qt6/plugins/generic" "$built/libqatspi.so"
}

has_apt || die "The download runs on any Linux, but is built on Debian."
install_packages libatspi2.0-dev patch python3 xz-utils
use_newer_tools
configure newer
build newer nevasca nevasca-cli

name=nevasca-$("$root/build/newer/bin/nevasca" --version | cut -d ' ' -f 2)-linux
folder=$root/build/linux/$name
rm -rf "$folder"
umask 022
cmake --install "$root/build/newer" --component game --prefix "$folder" >/dev/null
mv "$folder/libexec/nevasca/nevasca-picture" "$folder/bin" # one qt.conf then serves all three
rm -r "${folder:?}/libexec"

cp "$here"/linux/{nevasca,install,README.txt} "$folder"
ln -s nevasca "$folder/nevasca-cli"
cp "$here"/linux/{qt.conf,fonts.conf} "$folder/bin"
copy_travelling_files "$folder/bin" "$tools/share/qt6/translations"
# Fontconfig finds it when a name needs it, so the game does not load it at every start.
install -D -m 644 -t "$folder/share/fonts" /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
# Debian's notice for Qt has the licence texts of the code inside it, which conda-forge's lacks.
copy_notices "$folder" fonts-noto-color-emoji libatspi2.0-dev qt6-base-dev
cp "$here/linux/RELINKING.txt" "$folder/licences"
build_screen_reader_bridge >&2
/usr/bin/python3 -B "$here/linux/bundle.py" "$tools" "$folder"

download=$root/build/dist/$name.tar.xz
mkdir -p "$root/build/dist"
tar --create --xz --file "$download" --sort=name --owner=0 --group=0 --numeric-owner \
    --directory "$root/build/linux" "$name"
[[ ${1-} != --check ]] || "$here/linux/check.sh" "$download" >&2
echo "$download"
