// Plugins that are opened locally keep apart. One that is global binds the next.
// RUN: %{unpack} && %{check} build | FileCheck %s --check-prefix=UNLOADED
// UNLOADED: one.so: not compared: no program needs or loads it
// UNLOADED: no findings
// RUN: cp local.yaml .odrscan.yaml
// RUN: %{check} build | FileCheck %s --check-prefix=LOCAL --implicit-check-not='not compared'
// LOCAL: no findings
// RUN: cp global.yaml .odrscan.yaml
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=GLOBAL
// GLOBAL: error: 'slot()' has 2 variants in program 'app'
// GLOBAL-NEXT: (kept): two.cpp

// The host's copy meets a plugin's only if the host exports it.
// RUN: cp local.yaml .odrscan.yaml && sed -i 's/main.o -o/-rdynamic &/' build
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=HOST
// HOST: error: 'slot()' has 3 variants in program 'app'
// HOST-NEXT: (kept): main.cpp
//--- one.cpp
inline int slot() { return 1; }
int one() { return slot(); }
//--- two.cpp
inline int slot() { return 2; }
int two() { return slot(); }
//--- main.cpp
inline int slot() { return 0; }
int main() { return slot(); }
//--- local.yaml
plugins:
  - {program: app, library: two.so}
  - {program: app, library: one.so}
//--- global.yaml
plugins:
  - {program: app, library: two.so, scope: global}
  - {program: app, library: one.so}
//--- build
c++ -fPIC -c one.cpp -o one.o
c++ -fPIC -c two.cpp -o two.o
c++ -c main.cpp -o main.o
c++ -shared one.o -o one.so
c++ -shared two.o -o two.so
c++ main.o -o app
