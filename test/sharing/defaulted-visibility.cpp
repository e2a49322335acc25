// -fvisibility-inlines-hidden hides a defaulted function, whether or not a unit
// goes on to use it. An attribute on the function itself prevails.
// RUN: %{setup}
// RUN: %S/Inputs/same-records | grep '2 of 2 units shared'
// RUN: FileCheck %s < lone.txt
// CHECK: unit idle.cpp
// CHECK: 'Name::Name(const Name &)' {{.*}} hidden{{$}}
// CHECK: 'Name::Name(Name &&)' {{.*}} default{{$}}
// CHECK: unit user.cpp
// CHECK: 'Name::Name(const Name &)' {{.*}} hidden{{$}}
// CHECK: 'Name::Name(Name &&)' {{.*}} default{{$}}

//--- name.h
#pragma once
struct __attribute__((visibility("default"))) Name {
  Name(const Name &) = default;
  __attribute__((visibility("default"))) Name(Name &&) = default;
  int Length;
};
//--- idle.cpp
#include "name.h"
//--- user.cpp
#include "name.h"
Name copy(const Name &Old) { return Old; }
Name move(Name &&Old) { return static_cast<Name &&>(Old); }
//--- compile_commands.json
[{"directory": ".", "file": "idle.cpp", "command": "c++ -fvisibility-inlines-hidden -c idle.cpp"},
 {"directory": ".", "file": "user.cpp", "command": "c++ -fvisibility-inlines-hidden -c user.cpp"}]
