#!/usr/bin/env bash
# Installs what is missing, builds a .deb of the game and prints its path.
# With --check, the package must also pass the usual validators.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

validators=()
[[ ${1-} != --check ]] || validators=(appstream desktop-file-utils lintian man-db)
has_apt || die "A .deb needs Debian's tools. For other systems, see docs/installing.md."

# validate DEB reads the files as they were packaged, not their sources.
validate() {
    local unpacked=$folder/unpacked page warnings excused=() repeated=()
    dpkg-deb --extract "$1" "$unpacked"
    desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
    # AppStream 1 wants a homepage, and the project has none. Lintian repeats that validation.
    if [[ $(appstreamcli --version) != *" 0."* ]]; then
        excused=(--override=url-homepage-missing=info)
        repeated=(--suppress-tags appstream-metadata-validation-failed)
    fi
    appstreamcli validate-tree --no-net "${excused[@]}" "$unpacked"
    for page in "$unpacked"/usr/share/man/man6/*; do
        warnings=$(LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w --local-file "$page" 2>&1 >/dev/null)
        [[ -z $warnings ]] || die "$page:" "$warnings"
    done
    lintian --fail-on error,warning "${repeated[@]}" "$1"
}

install_packages dpkg-dev file "${validators[@]}"
configure release -DNEVASCA_TESTS=OFF
build release nevasca nevasca-cli

folder=$root/build/package
rm -rf "$folder"
umask 022 # the package's folders take their permissions from it
cpack --config "$root/build/release/CPackConfig.cmake" -B "$folder" >&2
deb=("$folder"/nevasca_*.deb)
if ((${#validators[@]} > 0)); then
    validate "${deb[0]}" >&2
fi
echo "${deb[0]}"
