// A template with no definition is specialized, and sharing moves instances past
// that. It matters only for one that has asked for the specialization.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried
// CHECK: 2 of 2 units shared headers

// RUN: echo 'struct Row { Slot<Point> First; };' >> holder.h
// RUN: %S/Inputs/same-records | grep "a.cpp: retried: .*'Traits<Point, Point>'"
// RUN: odrscan dump --share-all --skip-sharing-check instances > other.txt && not diff -q lone.txt other.txt

// The other way round, a probe must not find it early, although the probing
// instance has no argument in common with it.
// RUN: sed -i 's/[ab].cpp/early-&/g' compile_commands.json
// RUN: %S/Inputs/same-records | grep "early-b.cpp: retried: .*'Pair<int, Point>'"

// Nor may it find a variable's.
// RUN: sed -i 's/ struct Pair;/ constexpr int Rank = 1;/' pair.h
// RUN: sed -i '$c template <class T> constexpr int Rank<T, Point> = 2;' paired.h
// RUN: sed -i '/Cell<T,/d; s/char Value/char Value[Rank<T, Point>]/' prober.h
// RUN: %S/Inputs/same-records | grep "early-b.cpp: retried: .*Rank"

//--- pair.h
#pragma once
struct Point;
template <class T, class U> struct Pair;
//--- paired.h
#pragma once
#include "pair.h"
template <> struct Pair<int, Point> { using Type = void; };
//--- prober.h
#pragma once
#include "pair.h"
template <class T, class = void> struct Cell { char Value; };
template <class T> struct Cell<T, typename Pair<T, Point>::Type> { long Value; };
struct Line { Cell<int> First; };
//--- early-a.cpp
#include "paired.h"
#include "prober.h"
//--- early-b.cpp
#include "prober.h"
#include "paired.h"
//--- traits.h
#pragma once
struct Point;
template <class... T> struct Traits;
//--- holder.h
#pragma once
#include "traits.h"
template <class T, class = void> struct Slot { char Value; };
template <class T> struct Slot<T, typename Traits<T, T>::Type> { long Value; };
template <class T> struct Box { T *Item; };
struct Holder { Box<Point> Points; Box<int> Numbers; };
//--- point.h
#pragma once
#include "traits.h"
struct Point {};
template <> struct Traits<Point, Point> { using Type = void; };
//--- a.cpp
#include "point.h"
#include "holder.h"
//--- b.cpp
#include "holder.h"
//--- compile_commands.json
[{"directory": ".", "file": "a.cpp", "command": "c++ -c a.cpp"},
 {"directory": ".", "file": "b.cpp", "command": "c++ -c b.cpp"}]
