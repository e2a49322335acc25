//===--- Definition.h - One unit's copy of an entity ------------*- C++ -*-===//
// A definition is reduced to three hashes, so that the report can tell in which
// way two copies differ without the source. Thousands of units read a header
// alike, so definitions are grouped in readings, which units share.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_DEFINITION_H
#define ODRSCAN_INDEX_DEFINITION_H

#include "index/Hash.h"
#include "index/Symbol.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

enum class EntityKind : uint8_t {
  Class,
  Enum,
  Function,
  Variable,
  Concept,
  Alias,       ///< An alias template.
  Initializer, ///< A default member initializer.
};

/// How a definition came to be.
enum class Form : uint8_t {
  Plain,
  /// A template or partial specialization, or a member of one.
  Template,
  /// An explicit specialization, or a member of one.
  Specialization,
  /// Made by the compiler from a template of the project.
  Instance,
  /// Made by the compiler from a template of the toolchain.
  ToolchainInstance,
};

enum class Linkage : uint8_t {
  /// Each unit may hold a copy, and all copies must agree.
  Shared,
  /// A function or variable that one unit defines for all.
  Single,
  /// Private to its unit. Recorded if a shared definition refers to it.
  Internal,
  /// A struct, union or enum of a C unit. Its key is that of the C++ type.
  CTag,
};

struct Definition {
  /// The hash of the mangled name: for a function or variable, its symbol's
  /// key (of the complete-object variant, for a constructor or destructor).
  /// A class or enum has the key of its type name's symbol: "_ZTS4Ring".
  Hash Key = 0;
  /// For a constructor or destructor, the key of its base-object variant.
  Hash BaseKey = 0;
  /// Of the expanded tokens. A class leaves out what is an entity of its own:
  /// bodies, initializers and nested types. 0 for an instance.
  Hash Tokens = 0;
  /// For a function or variable, of its tokens from its own name on, which
  /// leaves out specifiers such as inline. 0 for an instance.
  Hash Body = 0;
  /// Of what its names, calls, constants and conversions resolved to.
  Hash Meaning = 0;
  /// Of size, alignment, offsets, member names and types, enumerators, virtual
  /// functions and the way that calls pass it. Alike in C and C++. 0 for all
  /// but a class or enum that is not a template.
  Hash Layout = 0;
  /// For an instance, the key of the definition that it was made from.
  Hash Pattern = 0;
  EntityKind Kind = EntityKind::Class;
  Form Origin = Form::Plain;
  Linkage Link = Linkage::Shared;
  /// Left at Default for an instance, whose symbol tells.
  Visibility Visible = Visibility::Default;
  /// Whether it is a variable that can change, or has a local static that can.
  bool Mutable = false;
  /// "net::Ring::capacity() const". Empty for an instance, whose name is long
  /// and seldom needed: evidence supplies it.
  std::string Name;
  uint32_t Line = 0; ///< Of its name, in the reading's file.
  uint32_t Column = 0;
  /// The keys of the project's classes and enums that its type names, through
  /// pointers and template arguments too. For a class: its bases, members and
  /// virtual functions. For a member function: its class as well. Sorted.
  std::vector<Hash> Reaches;
  /// The keys of the internal functions and variables that it odr-uses. Sorted.
  std::vector<Hash> Internals;

  /// Equal for the definitions of one variant.
  Hash variant() const { return combine(Tokens, Meaning, Layout, Pattern); }

  static auto fields(auto &D) {
    return std::tie(D.Key, D.BaseKey, D.Tokens, D.Body, D.Meaning, D.Layout,
                    D.Pattern, D.Kind, D.Origin, D.Link, D.Visible, D.Mutable,
                    D.Name, D.Line, D.Column, D.Reaches, D.Internals);
  }
};

/// What one unit made of one file: the definitions written in it, or else the
/// instances of its templates that the unit needs. Sorted by key.
struct Reading {
  std::string File;
  std::vector<Definition> Definitions;

  static auto fields(auto &R) { return std::tie(R.File, R.Definitions); }
};

} // namespace odrscan

#endif
