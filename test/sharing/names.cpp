// A name reads the same whether or not default arguments or an overloaded
// operator were in sight where it was defined.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s
// CHECK: 2 of 2 units shared headers
// RUN: FileCheck %s --check-prefix=NAME < all.txt
// NAME-DAG: 'Info<int, void>' class specialization
// NAME-DAG: 'Pick<T, Flag<!T::value>>' class template

//--- special.h
#pragma once
template <class T, class Enable> struct Info;
template <> struct Info<int, void> {};
template <bool> struct Flag;
template <class T, class U> struct Pick;
template <class T> struct Pick<T, Flag<!T::value>> {};
//--- general.h
#pragma once
template <class T, class Enable = void> struct Info {};
struct Handle;
bool operator!(const Handle &);
//--- one.cpp
#include "special.h"
#include "general.h"
//--- two.cpp
#include "general.h"
#include "special.h"
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -c one.cpp"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -c two.cpp"}]
