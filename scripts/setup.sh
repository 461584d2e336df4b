# Sourced by the other scripts. Installs whatever is missing, and reports on standard error so that
# the game's own output stays clean. Written for the bash 3 that macOS has.

DENO_VERSION=2.9.6
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/spindrift

# What provides each need, by package manager. A dash is for nothing to install.
MANAGERS=(apt-get dnf pacman brew)
PACKAGES='
sdl            libsdl2-2.0-0              SDL2                  sdl2-compat                               sdl2
vulkan-loader  libvulkan1                 vulkan-loader         vulkan-icd-loader                         -
vulkan-driver  mesa-vulkan-drivers        mesa-vulkan-drivers   vulkan-intel,vulkan-radeon,vulkan-swrast  -
npm            npm                        npm                   npm                                       node
Xvfb           xvfb                       xorg-x11-server-Xvfb  xorg-server-xvfb                          -
setxkbmap      x11-xkb-utils              setxkbmap             xorg-setxkbmap                            -
xdotool        xdotool                    xdotool               xdotool                                   -
xprop          x11-utils                  xprop                 xorg-xprop                                -
openbox        openbox                    openbox               openbox                                   -
wmctrl         wmctrl                     wmctrl                wmctrl                                    -
weston         weston                     weston                weston                                    -
title-bars     libdecor-0-plugin-1-cairo  libdecor              libdecor                                  -
ip             iproute2                   iproute               iproute2                                  -
nft            nftables                   nftables              nftables                                  -
'

say() { echo "spindrift: $*" >&2; }
fail() { say "$@"; exit 1; }
has_command() { command -v "$1" >/dev/null; }

has_library() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1 " >/dev/null
}

has_vulkan_driver() {
  [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] && return
  local folder
  for folder in /etc /usr/share /usr/local/share "${XDG_DATA_HOME:-$HOME/.local/share}"; do
    compgen -G "$folder/vulkan/icd.d/*.json" >/dev/null && return
  done
  return 1
}

# Under Wayland a window draws its own, and SDL complains if it has nothing to draw them with.
has_title_bars() {
  [[ -n $(find /usr/lib* -maxdepth 4 -path '*/libdecor/plugins-*/*.so' 2>/dev/null) ]]
}

has() {
  case $OSTYPE:$1 in
    darwin*:sdl) [[ -e ${SPINDRIFT_SDL:-$(brew --prefix 2>/dev/null)/lib/libSDL2-2.0.0.dylib} ]] ;;
    darwin*:vulkan-*) true ;; # WebGPU uses Metal there.
    *:sdl) [[ -n ${SPINDRIFT_SDL:-} ]] || has_library libSDL2-2.0.so.0 ;;
    *:vulkan-loader) has_library libvulkan.so.1 ;;
    *:vulkan-driver) has_vulkan_driver ;;
    *:title-bars) has_title_bars ;;
    *) PATH=$PATH:/sbin:/usr/sbin has_command "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    fail "there is no sudo here. Have an administrator install those packages, then try again."
  fi
}

install_packages() {
  local manager=$1
  shift
  say "installing with $manager: $*"
  case $manager in
    apt-get)
      # One unreachable source fails the update, but need not fail the installation.
      as_root apt-get -qq update || true
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@"
      ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
  esac >&2
}

# need NAME...: installs those of the table's rows that this machine lacks.
need() {
  local name column row missing=() packages=()
  for name; do has "$name" || missing+=("$name"); done
  ((${#missing[@]})) || return 0

  for column in "${!MANAGERS[@]}"; do
    has_command "${MANAGERS[column]}" || continue
    while read -r -a row; do
      [[ " ${missing[*]} " == *" ${row[0]:-} "* ]] || continue
      [[ ${row[column + 1]} != - ]] || fail "${row[0]} is needed, and is only available on Linux."
      packages+=(${row[column + 1]//,/ })
    done <<<"$PACKAGES"
    install_packages "${MANAGERS[column]}" "${packages[@]}"
    return
  done
  fail "install these with your package manager, then try again: ${missing[*]}"
}

is_pinned_deno() {
  [[ $("$1" --version 2>/dev/null) == "deno $DENO_VERSION "* ]]
}

# Deno's makers publish one npm package for each platform, holding just the executable.
deno_package() {
  case $1 in
    "Linux x86_64") echo @deno/linux-x64-glibc ;;
    "Linux aarch64") echo @deno/linux-arm64-glibc ;;
    "Darwin x86_64") echo @deno/darwin-x64 ;;
    "Darwin arm64") echo @deno/darwin-arm64 ;;
    *) fail "install Deno $DENO_VERSION for $1, then try again." ;;
  esac
}

# install_deno FOLDER MACHINE, with the machine as `uname -sm` names it.
install_deno() (
  local folder=$1 package scratch
  package=$(deno_package "$2")
  need npm
  say "installing Deno $DENO_VERSION in $folder"
  mkdir -p "$folder"
  # Unpacked beside its final place and then renamed, so an interruption leaves no half of it.
  scratch=$(mktemp -d "$folder/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  npm pack --loglevel=error --no-update-notifier "$package@$DENO_VERSION" >/dev/null
  tar -xzf ./*.tgz package/deno
  chmod +x package/deno
  mv package/deno "$folder/deno"
)

# Makes `deno` the pinned version, leaving any other installation as it is.
need_deno() {
  is_pinned_deno deno && return
  local folder=$CACHE/deno-$DENO_VERSION
  is_pinned_deno "$folder/deno" || install_deno "$folder" "$(uname -sm)"
  export PATH=$folder:$PATH
}
