//===--- InstanceCheck.h - Would each instance come out alike? --*- C++ -*-===//
// The third sharing check. An instance is made once, where it is first needed,
// from what is declared by then. Sharing can change both the place and what is
// declared. Three kinds of declaration alter an instance without an error:
//
//  - a specialization;
//  - a function that argument-dependent lookup finds;
//  - the definition of a class that a template probes.
//
// Each is a hook on a subject: a class, its namespace or the specialization.
// Sema reports which subjects each piece's instantiations involve, and a hook
// must stay on the same side of all the pieces that involve its subject. A hook
// in the file that defines its subject cannot move away from it, and a function
// is no hook until some lookup has searched its namespace for its name.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_INSTANCECHECK_H
#define ODRSCAN_ANALYZER_ENGINE_INSTANCECHECK_H

#include "analyzer/engine/OwnOrder.h"
#include "analyzer/engine/SearchLog.h"
#include "analyzer/record/TypeParts.h"

namespace clang {
class Sema;
} // namespace clang

namespace odrscan::engine {

class InstanceCheck {
public:
  InstanceCheck(clang::Sema &Semantics, const Trace &Read, Files &Sources,
                TypeParts &Parts);

  /// Charges the instantiations from now on to \p User.
  void setPiece(PieceID User);
  /// Ignores the instantiations from now on.
  void stop();

  /// Instantiates the pending functions, except those that later
  /// text is likely to change. Returns the functions.
  std::vector<const clang::FunctionDecl *> instantiatePending(PieceID Deferred);

  /// Instantiates all that is pending and can be, as for the end of a unit.
  void instantiateAll(PieceID Deferred);

  /// Takes what the unit's code emits or refers to.
  void emitted(llvm::ArrayRef<const clang::NamedDecl *> Linked);
  /// Takes each argument-dependent lookup.
  void searched(clang::DeclarationName Name,
                llvm::ArrayRef<clang::Expr *> Arguments);
  /// Takes each declaration at namespace scope, and each specialization.
  void declared(const clang::NamedDecl *D, PieceID Where);
  /// Notes that a template in \p Caller calls \p Name with open arguments.
  void calledByTemplate(clang::DeclarationName Name, const clang::Decl *Caller);
  /// Notes that a template in \p Prober asks for a complete instance of \p
  /// Class.
  void probedByTemplate(const clang::NamedDecl *Class,
                        const clang::Decl *Prober);
  /// Notes that \p User needs the value or the body of \p Instance, which Sema
  /// may have made for another piece.
  void used(const clang::Decl *Instance, PieceID User);
  /// Notes that \p User checks a concept with \p Arguments.
  void probed(llvm::ArrayRef<clang::TemplateArgument> Arguments, PieceID User);
  /// Where \p Instance was made, unless that was after stop().
  std::optional<PieceID> birthOf(const clang::Decl *Instance) const;

  void check(OwnOrder &Order);

private:
  class Listener;
  /// A class, a namespace or a specialization, and how it was involved: by
  /// which template, or null for any. A class that was probed is paired with
  /// itself. A null and a class template stand for its instances, and two nulls
  /// for any instantiation.
  using Subject = std::pair<const clang::Decl *, const clang::Decl *>;
  struct Hook {
    const clang::NamedDecl *Declared;
    PieceID Where;
    const clang::Decl *On;
    /// For a member template's specialization, the template around it.
    const clang::Decl *Within = nullptr;
  };
  struct Made {
    PieceID Birth = 0;
    llvm::ArrayRef<Subject> Subjects;
  };

  void addSubjects(TagList Tags, const clang::Decl *Template, bool Probing);

  void addClass(const clang::TagDecl *Tag, const clang::Decl *Family);
  /// What a probe can reach through the public members of \p Tag.
  llvm::ArrayRef<const clang::TagDecl *>
  memberTypesOf(const clang::TagDecl *Tag);
  void addKnown(const clang::Decl *Instance);
  void charge(PieceID User);
  void hookFunction(const clang::NamedDecl *D, PieceID Where);
  template <typename Specialization>
  void hookSpecialization(const Specialization *D, PieceID Where, bool Partial);
  bool inSameFile(const clang::Decl *A, const clang::Decl *B) const;

  clang::Sema &Semantics;
  const Trace &Read;
  Files &Sources;
  TypeParts &Parts;
  std::optional<PieceID> Current;
  /// Null after stop().
  const Listener *Listening = nullptr;
  SearchLog Searches;
  /// Those of the instantiations under way, the innermost last.
  std::vector<Subject> Open;
  llvm::DenseMap<const clang::Decl *, Made> Instances;
  llvm::DenseMap<const clang::TagDecl *, TagList> MemberTypes;
  llvm::BumpPtrAllocator Storage;
  llvm::DenseMap<Subject, llvm::SmallVector<PieceID, 2>> Users;
  std::vector<Hook> Hooks;
  /// The functions that instantiatePending() made, and those of them that an
  /// explicit instantiation should have come before.
  std::vector<std::pair<const clang::FunctionDecl *, PieceID>> Early;
  std::vector<std::pair<const clang::FunctionDecl *, PieceID>> Requested;
  /// Class templates defined apart from their first declaration, each with a
  /// template that probes it.
  llvm::DenseSet<std::pair<const clang::Decl *, const clang::Decl *>> Probes;
  /// Partial specializations, each with a piece that made an instance without
  /// it.
  std::vector<std::pair<Hook, PieceID>> Missed;
  /// For each name, the templates that call it. Null stands for any.
  llvm::DenseMap<clang::DeclarationName,
                 llvm::SmallVector<const clang::Decl *, 1>>
      Callers;
};

} // namespace odrscan::engine

#endif
