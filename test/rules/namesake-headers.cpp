// Headers of one file name are copies only if they are asked for alike or read alike.
// RUN: %{setup} && %{build} 'sound.cpp' 'video.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Frame | name Frame
// CHECK-NEXT: error type-mismatch Parser | header-copy parser.h
// CHECK-NEXT: end
// RUN: sed -i s/Frame/Picture/ video/types.h video.cpp && cp sound/parser.h video
// RUN: odrscan check | grep '^no findings'
//--- sound/types.h
// Some licence.
#pragma once
struct Frame {
  short Left, Right;
};
//--- video/types.h
// Some licence.
#pragma once
struct Frame {
  char *Pixels;
};
//--- sound/parser.h
struct Parser {
  int Depth;
};
//--- video/parser.h
struct Parser {
  int Depth;
  bool Strict;
};
//--- sound.cpp
#include "sound/types.h"
#include "sound/parser.h"
Frame Sample;
Parser Tags;
//--- video.cpp
#include "video/types.h"
#include "video/parser.h"
Frame Still;
Parser Titles;
