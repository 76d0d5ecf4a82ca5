# What the scripts that build for other machines have in common. They need Debian or Ubuntu on x86-64.

linux=x86_64-unknown-linux-gnu
arm=aarch64-unknown-linux-gnu
windows=x86_64-pc-windows-gnu
macos=aarch64-apple-darwin
mingw=gcc-mingw-w64-x86-64-win32
builds=${CARGO_TARGET_DIR:-$PWD/target}

# Installs these Debian packages, unless they are all there.
install_packages() {
  [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2> /dev/null | grep -cx installed)" -lt $# ] || return 0
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" > /dev/null
}

# Gets Rust for these targets from rustup, or else from conda-forge.
install_targets() {
  local conda=${XDG_CACHE_HOME:-$HOME/.cache}/scorekeep/rust-for-other-machines
  if [ ! -x "$conda/bin/rustc" ]; then
    if rustup target add "$@" 2> /dev/null; then return; fi
    micromamba create --yes --quiet -p "$conda" -c conda-forge {rust,rust-src}=1.96.0
  fi
  PATH=$conda/bin:$PATH
  # There the standard library is built from its source, which takes an unstable option.
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
}

# Each of these builds is hardly run, so optimising would cost more time than it saves.
build_for_tests() {
  export CARGO_TARGET_DIR=$builds/other-machines
  export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_OPT_LEVEL=0
}

# Makes `wine` and `cargo test` run Windows programs, until the script ends.
start_wine() {
  install_packages $mingw wine wine64
  export WINEPREFIX=$builds/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
  # Wine reads arguments and file names in the locale's encoding.
  export LC_ALL=C.UTF-8
  # Wine can fail to start a program while other threads start theirs.
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="env RUST_TEST_THREADS=1 wine"
  mkdir -p "$WINEPREFIX"
  # Otherwise Wine starts afresh for each program, which takes seconds.
  wineserver --persistent || true
  trap 'wineserver --kill' EXIT
  wineboot > /dev/null 2>&1
  local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -e "$random" ] || x86_64-w64-mingw32-gcc -shared .ci/bcryptprimitives.c -o "$random"
}
