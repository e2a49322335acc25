# shellcheck shell=bash
# The set-up that the scripts beside it and .ci/run share. It prints to
# stderr only, so that a report on stdout stays whole.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# LLVM's static libraries need zlib and zstd. The examples' commands name g++.
build_packages=(
  bolt-22 ccache clang-22 cmake g++ libclang-22-dev libcli11-dev libsqlite3-dev
  libzstd-dev lld-22 llvm-22-dev ninja-build zlib1g-dev
)
# With these, CPack learns what the .deb depends on.
# shellcheck disable=SC2034
cpack_packages=(dpkg-dev file)

# Installs those of the Debian packages $@ that are missing.
install_missing() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  # A source that cannot be reached matters only if a package is missing for it.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Builds build/bin/odrscan. Any arguments go to CMake, which remembers them.
build_odrscan() {
  install_missing "${build_packages[@]}"
  if (($#)) || [[ ! -f $top/build/build.ninja ]]; then
    cmake -S "$top" -B "$top/build" -G Ninja \
      -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
      -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
      -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld "$@"
  fi
  ninja -C "$top/build" -j "$(nproc)"
} >&2

# Installs what the browser tests and the pages' linters need. Building does not.
install_node_packages() {
  command -v npm >/dev/null || install_missing nodejs npm
  [[ $top/node_modules/.package-lock.json -nt $top/package-lock.json ]] ||
    npm ci --prefix "$top" --no-audit --no-fund
} >&2 </dev/null
