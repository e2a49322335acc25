// A macro changes a typedef. All that the header declares with it is one finding.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'tell()' is declared with incompatible types in program 'app' [declaration-mismatch]
// CHECK: cause: macro 'LARGE' is set by -DLARGE for file.cpp
// CHECK: affected: size()
// CHECK: 1 error in 2 units

// If a class changes with it, its member's declaration is a consequence.
// RUN: sed -i 's/^offset tell.*/struct File { offset At; & };/' file.h
// RUN: sed -i 's/offset \([a-z]*()\)/offset File::\1/' file.cpp
// RUN: sed -i 's/[a-z]*() [+;]/File().&/g' main.cpp
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=CLASS
// CLASS: error: 'File' has 2 variants in program 'app' [type-mismatch]
// CLASS: affected: {{.*}}File::size(), File::tell()
// CLASS: 1 error in 2 units
// RUN: sed -i 's/-DLARGE//' build && %{check} build | grep 'no findings'
//--- file.h
#ifdef LARGE
typedef long offset;
#else
typedef int offset;
#endif
offset tell(); offset size();
//--- file.cpp
#include "file.h"
offset tell() { return 0; }
offset size() { return 1; }
//--- main.cpp
#include "file.h"
int main() { return tell() + size() + 0; }
//--- build
c++ -DLARGE -c file.cpp -o file.o
c++ -c main.cpp -o main.o
c++ main.o file.o -o app
