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

has_apt || die "The download runs on any Linux, but is built on Debian."
install_packages python3 xz-utils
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
copy_notices "$folder" fonts-noto-color-emoji qt6-base-dev
cp "$here/linux/RELINKING.txt" "$folder/licences"
/usr/bin/python3 -B "$here/linux/bundle.py" "$tools" "$folder"

download=$root/build/dist/$name.tar.xz
mkdir -p "$root/build/dist"
tar --create --xz --file "$download" --sort=name --owner=0 --group=0 --numeric-owner \
    --directory "$root/build/linux" "$name"
[[ ${1-} != --check ]] || "$here/linux/check.sh" "$download" >&2
echo "$download"
