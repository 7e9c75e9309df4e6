# Sourced by the other scripts: installs what a machine lacks.

# need COMMAND_OR_FILE:PACKAGE... installs the package for each command, library or file that is missing.
need() {
    local missing=() pair
    for pair in "$@"; do
        have "${pair%%:*}" || missing+=("${pair#*:}")
    done
    [ ${#missing[@]} -eq 0 ] && return
    if ! command -v apt-get >/dev/null; then
        echo "Please install these (named as on Debian), then try again: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing: ${missing[*]}"
    local root=()
    [ "$(id -u)" -eq 0 ] || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

have() {
    case $1 in
        /*) compgen -G "$1" >/dev/null ;;
        *.so.*) PATH=$PATH:/sbin ldconfig -p | grep -F "$1" >/dev/null ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

need_rust() {
    PATH=$PATH:$HOME/.cargo/bin
    if ! have cargo; then
        echo "Please install Rust 1.95 or later (https://rustup.rs), then try again." >&2
        exit 1
    fi
    need cc:build-essential
}

# What a window needs on Linux. Other systems bring their own.
need_window() {
    [ "$(uname)" = Linux ] || return 0
    need libvulkan.so.1:libvulkan1 libX11-xcb.so.1:libx11-xcb1 libXcursor.so.1:libxcursor1 \
        libXi.so.6:libxi6 libxkbcommon-x11.so.0:libxkbcommon-x11-0
    have '/etc/vulkan/icd.d/*.json' || need '/usr/share/vulkan/icd.d/*.json:mesa-vulkan-drivers'
}

# A display in memory, a driver that draws on it, and the tools to work it.
need_virtual_display() {
    need_window
    need Xvfb:xvfb xdotool:xdotool setxkbmap:x11-xkb-utils '/usr/share/vulkan/icd.d/lvp_icd*:mesa-vulkan-drivers'
}

# Makes a Python environment in target/ with these packages, and puts it first on the PATH.
need_python() {
    need python3:python3
    python3 -c 'import ensurepip' 2>/dev/null || need /nonexistent:python3-venv
    local home=$PWD/target/python
    [ -x "$home/bin/pip" ] || python3 -m venv "$home"
    echo "Installing in target/python, if missing: $*"
    "$home/bin/pip" install --quiet --disable-pip-version-check "$@"
    PATH=$home/bin:$PATH
}
