// GCC's library uses some of Clang's keywords as names, and Clang then gives
// them up. That matters to a unit that asks for one, and not to one whose
// macros only pass the word along.
// RUN: %{setup}
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not='lists.cpp: retried'
// CHECK: asks.cpp: retried: it asks for '__make_signed'

//--- asks.cpp
#define HAS(Name) __has_builtin(Name)
inline bool hasTrait() { return HAS(__make_signed); }
#include <type_traits>
//--- lists.cpp
#define QUOTE(Name) #Name
inline const char *trait() { return QUOTE(__make_signed); }
#include <type_traits>
//--- compile_commands.json
[{"directory": ".", "file": "asks.cpp", "command": "c++ -c asks.cpp"},
 {"directory": ".", "file": "lists.cpp", "command": "c++ -c lists.cpp"}]
