//===--- MeaningBuilder.h - What a name or a type adds ----------*- C++ -*-===//
// The walk in Meaning.cpp finds the names and types in a definition. Each may
// be a fact, a need or both.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_MEANINGBUILDER_H
#define ODRSCAN_ANALYZER_RECORD_MEANINGBUILDER_H

#include "analyzer/record/FactList.h"
#include "analyzer/record/Meaning.h"
#include "analyzer/record/NeedList.h"

namespace odrscan {

class MeaningBuilder {
protected:
  MeaningBuilder(clang::ASTContext &Context, Files &Sources, Identity &Names,
                 Layouts &Shapes, Constants &Values,
                 const clang::NamedDecl *Entity, std::vector<Fact> *Kept)
      : Context(Context), Sources(Sources), Names(Names), Shapes(Shapes),
        Entity(Entity), Facts(Context, Sources, Names, Values, Kept),
        Needs(Context, Sources, Entity, Result) {}

  Meaning take();

  bool isToolchains(const clang::Decl *D);
  bool isCompleteAt(const clang::CXXRecordDecl *Class,
                    clang::SourceLocation At) const;

  void addName(const clang::ValueDecl *D, clang::SourceLocation At,
               clang::NonOdrUseReason Reason);
  void addCallee(const clang::FunctionDecl *Function, clang::SourceLocation At,
                 clang::NonOdrUseReason Reason = clang::NOUR_None);
  void addVariable(const clang::VarDecl *Variable, clang::SourceLocation At,
                   clang::NonOdrUseReason Reason);
  void addMember(const clang::FieldDecl *Field, clang::SourceLocation At);
  /// A type that is no entity has its layout compared as a fact.
  void addLayout(const clang::TagDecl *Tag, clang::SourceLocation At);
  /// For the type of an object that copies share: a static variable or a
  /// result.
  void addStorage(clang::QualType T, clang::SourceLocation At);
  /// The type of a base or a data member, whoever's it is.
  void addPart(clang::QualType T, clang::SourceLocation At,
               const clang::NamedDecl *Member);

  clang::ASTContext &Context;
  Files &Sources;
  Identity &Names;
  Layouts &Shapes;
  /// Null for text that defines none.
  const clang::NamedDecl *Entity;
  Meaning Result;
  FactList Facts;
  NeedList Needs;
};

} // namespace odrscan

#endif
