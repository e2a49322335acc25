# shellcheck shell=bash
# The set-up that the scripts beside it and .ci/run share. It prints to
# stderr only, so that a report on stdout stays whole.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# GCC 16, CMake 4.4 and Node.js 26 must be there already: Debian 12 has none of
# them. LLVM's static libraries need zlib and zstd.
build_packages=(
  bolt-22 ccache clang-22 libclang-22-dev libcli11-dev libsqlite3-dev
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
    cmake -S "$top" -B "$top/build" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$@"
  fi
  ninja -C "$top/build" -j "$(nproc)"
} >&2

# Configures the folder $1 for Clang, with the library of g++. The other
# arguments go to CMake.
configure_with_clang() {
  local libgcc
  libgcc=$(realpath "$(g++ -print-libgcc-file-name)")
  cmake -S "$top" -B "$1" -G Ninja -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
    -DCMAKE_CXX_FLAGS="--gcc-install-dir=${libgcc%/*}" -DCMAKE_LINKER_TYPE=LLD \
    -DODRSCAN_BOLT=OFF "${@:2}"
} >&2

# Installs what the browser tests and the pages' linters need. Building does not.
install_node_packages() {
  [[ $top/node_modules/.package-lock.json -nt $top/package-lock.json ]] ||
    npm ci --prefix "$top" --engine-strict --no-audit --no-fund
} >&2 </dev/null
