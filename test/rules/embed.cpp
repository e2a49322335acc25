// The bytes that an #embed gives count as tokens, and the file's name does not.
// RUN: %{setup}
// RUN: %{build} 'a.cpp -std=c++26 --embed-dir=en' 'b.cpp -std=c++26 --embed-dir=fr'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch Greeting | affected: Own; letter(int); ownLetter(int) | flag --embed-dir=fr
// CHECK-NEXT: end

// RUN: cp en/text fr/text
// RUN: %{findings} | not grep error

// Its parameters count too.
// RUN: %{build} 'c.cpp -std=c++26 -DCOUNT=1' 'd.cpp -std=c++26 -DCOUNT=2'
// RUN: %{findings} | grep -x 'error definition-mismatch length() | macro COUNT'

//--- en/text
hello
//--- fr/text
holà
//--- shared.h
inline int letter(int At) {
  const unsigned char Text[] = {
#embed <text>
  };
  return Text[At];
}
inline int initial() {
  return
#embed <text> limit(1)
      ;
}
inline const unsigned char Greeting[] = {
#embed <text> suffix(, 0)
};
static const unsigned char Own[] = {
#embed <text>
};
inline int ownLetter(int At) { return Own[At]; }
//--- a.cpp
#include "shared.h"
int a(int At) { return letter(At) + initial() + Greeting[At] + ownLetter(At); }
//--- b.cpp
#include "shared.h"
int b(int At) { return letter(At) + initial() + Greeting[At] + ownLetter(At); }
//--- limited.h
inline int length() {
  const char Text[] = {
#embed "en/text" limit(COUNT)
  };
  return sizeof Text;
}
//--- c.cpp
#include "limited.h"
int c() { return length(); }
//--- d.cpp
#include "limited.h"
int d() { return length(); }
