// A library from outside the build gives near misses and rivals.
// RUN: %{unpack} && c++ -c vendor.cpp -o vendor.o && ar rcs libvendor.a vendor.o
// RUN: %{check} build | FileCheck %s --check-prefix=FITS
// FITS: libvendor.a: not compared: it is prebuilt
// FITS: no findings

// RUN: sed 's/-c main/-D_GLIBCXX_USE_CXX11_ABI=0 &/' build > old-abi && not sh -e old-abi
// RUN: %{exits} 1 %{check} old-abi | FileCheck %s --check-prefix=ABI
// ABI: error: 'sdk::v2::title()' is not defined
// ABI: cause: main.cpp and libvendor.a are built for different ABIs of libstdc++
// ABI: note: libvendor.a defines 'sdk::v2::title[abi:cxx11]()' instead
// ABI: 1 error in 1 unit

// RUN: sed 's/-c main/-Dv2=v3 &/' build > newer
// RUN: %{exits} 1 %{check} newer | FileCheck %s --check-prefix=VERSION
// VERSION: error: 'sdk::v3::title[abi:cxx11]()' is not defined
// VERSION: which has another inline namespace or ABI tag
// VERSION: 1 error in 1 unit

// RUN: sed 's/libvendor.a/libown.a &/' build > rival && cat own >> rival
// RUN: %{check} rival | FileCheck %s --check-prefix=RIVAL
// RIVAL: warning: one definition of 'sdk::v2::{{.*}}' displaces another in program 'app' [shadowed-symbol]
// RIVAL: prebuilt libvendor.a(vendor.o)
// RIVAL: 1 warning in 2 units
//--- sdk.h
#include <string>
namespace sdk { inline namespace v2 { std::string title(); int show(const std::string &); } }
//--- vendor.cpp
#include "sdk.h"
std::string sdk::title() { return ""; }
int sdk::show(const std::string &) { return 0; }
//--- main.cpp
#include "sdk.h"
int main() {
  const std::string Title = sdk::title();
  return sdk::show(Title);
}
//--- build
c++ -c main.cpp -o main.o
c++ main.o libvendor.a -o app
//--- own
c++ -c vendor.cpp -o own.o
ar rcs libown.a own.o
