// The C library's headers may differ between units. Another library's may not,
// though it is installed in the same folder.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: not odrscan check -p . | FileCheck %s --implicit-check-not=error:
// CHECK: capability.h:1:12: error: 'capability()'
// CHECK: affected: zip(){{$}}
// RUN: sed -i 's/MODE/1/' sdk/usr/include/zip.h sdk/usr/include/sys/capability.h
// RUN: odrscan check -p .

//--- sdk/usr/include/stdio.h
inline int standard() { return MODE; }
//--- sdk/usr/include/sys/stat.h
inline int posix() { return MODE; }
//--- sdk/usr/include/linux/fs.h
inline int kernel() { return MODE; }
//--- sdk/usr/include/zip.h
inline int zip() { return MODE; }
//--- sdk/usr/include/sys/capability.h
inline int capability() { return MODE; }
//--- libcxx/__config
inline int library() { return MODE; }
//--- all.h
#include <__config>
#include <linux/fs.h>
#include <stdio.h>
#include <sys/capability.h>
#include <sys/stat.h>
#include <zip.h>
#define ALL standard() + posix() + kernel() + library() + zip() + capability()
//--- a.cpp
#include "all.h"
int other() { return ALL; }
//--- main.cpp
#include "all.h"
int other();
int main() { return other() + ALL; }
//--- compile_commands.json
[{"directory": ".", "file": "a.cpp", "command": "g++ --sysroot sdk -nostdinc++ -isystem libcxx -DMODE=1 -c a.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "g++ --sysroot=sdk -nostdinc++ -isystem libcxx -DMODE=2 -c main.cpp"}]
