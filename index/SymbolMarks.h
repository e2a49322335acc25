//===--- SymbolMarks.h - Special entries of a symbol table ------*- C++ -*-===//
// Virtual calls, and functions with instruction sets of their own, are stored
// as routines and merged code, under keys and names that no function has.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SYMBOLMARKS_H
#define ODRSCAN_INDEX_SYMBOLMARKS_H

#include "index/Hash.h"
#include "llvm/ADT/StringRef.h"

namespace odrscan {

/// The key of a Routine that stands for a virtual call. Its one import is the
/// function that the call names.
constexpr Hash VirtualCallKey = 1;

/// The key of a Routine that stands for an entry of a virtual table. It calls
/// the overrider, and its imports are the functions whose virtual calls lead
/// there. A table is a routine that calls its entries, and is called by the
/// code or the constant that makes an object of its class.
constexpr Hash OverriderKey = 2;

/// The key of a Routine that lists where virtual calls may lead, on the objects
/// that any code of its unit makes. Its imports are pairs: the function that a
/// call names, and a key for its overrider in one of those classes.
constexpr Hash DispatchKey = 3;

/// The name of a MergedCode may be one of these, followed by "+avx2" or
/// "-avx2". Its functions then have or lack that instruction set, unlike the
/// rest of their unit, and its place is that of the pragma or attribute.
constexpr llvm::StringLiteral TargetPragmaMark = "#pragma ";
constexpr llvm::StringLiteral TargetAttributeMark = "#attribute ";

} // namespace odrscan

#endif
