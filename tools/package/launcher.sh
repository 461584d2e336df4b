#!/bin/sh
# Spindrift, in one file: this script, and after it a gzipped tar archive of one folder. The first
# launch unpacks that into the user's cache. The builder fills in each word between two at signs.

name=@NAME@
machine=@MACHINE@
megabytes=@MEGABYTES@
archive_line=@ARCHIVE_LINE@

# Programs that tidy caches remove single files, so each is looked for. It takes milliseconds.
is_unpacked() {
  for file in @FILES@; do
    [ -e "$game/$file" ] || return 1
  done
}

fail() {
  printf 'error: %s\n%s\n' "$1" "$2" >&2
  exit 1
}

# The last line of a tool's complaint, from its last colon on.
cause_of() {
  printf '%s\n' "$1" | sed -n '/^tar: Exiting/d; s/.*: //p' | tail -n 1
}

cannot_write() {
  fail "Spindrift cannot be unpacked into $cache: $(cause_of "$1")." \
    "Set XDG_CACHE_HOME to a folder that you can write in, with $megabytes MB free."
}

archive() {
  tail -n "+$archive_line" "$self" 2>/dev/null
}

# Unpacks beside the final place and then renames, so no launch ever sees half a game.
unpack() (
  [ "$(uname -sm)" = "$machine" ] ||
    fail "This file is for $machine, and this machine is $(uname -sm)." \
      "Ask for one that was packaged on a machine like this."
  [ -t 2 ] && printf 'Unpacking into %s, this once.\n' "$cache" >&2

  scratch=$({ mkdir -p "$cache" && mktemp -d "$cache/unpacking.XXXXXX"; } 2>&1) ||
    cannot_write "$scratch"
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 1' HUP INT TERM
  # What was left, over a day ago, by a launch that was killed outright.
  find "$cache"/unpacking.* -prune -mtime +0 -exec rm -rf {} + 2>/dev/null

  if ! said=$(cd "$scratch" && archive | tar -xzomf - 2>&1); then
    archive | gzip -t 2>/dev/null || fail "$self is damaged or incomplete." "Copy it again."
    cannot_write "$said"
  fi
  said=$("$scratch/$name/deno" --version 2>&1) ||
    fail "The Deno that was unpacked into $cache does not run: $(cause_of "$said")." \
      "It needs glibc, and XDG_CACHE_HOME on a disk that is not mounted noexec."

  # This fails if the folder is there: another launch was quicker, or files have gone from it.
  if ! mv "$scratch/$name" "$cache" 2>/dev/null && ! is_unpacked; then
    mv "$game" "$scratch/damaged" 2>/dev/null
    said=$(mv "$scratch/$name" "$cache" 2>&1) || is_unpacked || cannot_write "$said"
  fi
  # Deno keeps what it compiles by path. Without this it would compile in the middle of a race.
  # `deno cache` does the same, but asks the registry about each library.
  cd "$game" &&
    ./deno install --cached-only --frozen --entrypoint main.ts 'src/**/*.ts' >/dev/null 2>&1
  exit 0
)

case ${XDG_CACHE_HOME:-}:${HOME:-} in
  /*) cache=$XDG_CACHE_HOME/spindrift ;;
  *:/*) cache=$HOME/.cache/spindrift ;;
  *) fail "There is no cache to unpack Spindrift into." "Set HOME or XDG_CACHE_HOME to a folder." ;;
esac
game=$cache/$name
self=$(readlink -f -- "$0")

# Only when it matters, since Deno refuses a variable that is not UTF-8.
unset SPINDRIFT_LAUNCHER
[ -e "${self%/*}/libSDL2-2.0.so.0" ] && export SPINDRIFT_LAUNCHER="$self"
# The libraries are in Deno's cache, filed under this registry's name. Nothing is fetched.
export DENO_DIR="$game/cache" NPM_CONFIG_REGISTRY=@REGISTRY@
export DENO_NO_UPDATE_CHECK=1 DENO_NO_PACKAGE_JSON=1

is_unpacked || unpack </dev/null || exit
exec "$game/deno" run -A --cached-only --frozen --config "$game/deno.json" "$game/main.ts" "$@"
