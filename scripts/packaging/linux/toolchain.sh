# shellcheck shell=bash
# Sourced, after common.sh, by check-newer and by linux.sh. They share one build, in build/newer,
# with the current Qt and compilers that packages.txt pins.
# shellcheck disable=SC2154 # common.sh sets root

tools=$root/build/newer-tools

# use_newer_tools installs them once, and puts them first on the PATH.
use_newer_tools() {
    local list=$root/scripts/packaging/linux/packages.txt
    if ! cmp --silent "$list" "$tools/packages.txt"; then
        has micromamba || die "This needs micromamba, the Mamba project's installer for conda-forge." \
            "It is one file: get it as its manual says, and put it on your PATH."
        rm -rf "$tools" "$root/build/newer"
        micromamba create --yes --prefix "$tools" --override-channels \
            --channel conda-forge --file "$list" >&2
        # conda-forge has no QR Code generator. Debian's static library needs no recent glibc.
        cp -r /usr/include/qrcodegen "$tools/include"
        cp /usr/lib/x86_64-linux-gnu/libqrcodegencpp.a "$tools/lib"
        cp "$list" "$tools"
    fi
    PATH=$tools/bin:$PATH
}
