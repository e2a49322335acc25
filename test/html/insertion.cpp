// Of a long definition that only lacks some tokens, the lines around the gap are
// shown, to stand beside those that have them.
// RUN: %{setup} && sh generate.sh int > left.cpp && sh generate.sh 'unsigned int' > right.cpp
// RUN: %{build} left.cpp right.cpp
// RUN: %{exits} 1 odrscan check --root . --format html -o report.html
// RUN: %python %S/Inputs/unpack.py < report.html | FileCheck %s --match-full-lines
//      CHECK: left.cpp:4: int Before3;
// CHECK-NEXT: left.cpp:29: int Before28;
//      CHECK: left.cpp:32: int Count;

//--- generate.sh
echo 'struct Wide {'
seq -f 'int Before%g;' 30
echo "$1 Count;"
seq -f 'int After%g;' 30
echo '};'
