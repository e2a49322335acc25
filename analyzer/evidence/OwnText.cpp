#include "analyzer/evidence/OwnText.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace odrscan {

const NamedDecl &templatedDecl(const NamedDecl &D) {
  const auto *Template = dyn_cast<TemplateDecl>(&D);
  const NamedDecl *Inner =
      Template != nullptr ? Template->getTemplatedDecl() : nullptr;
  return *(Inner != nullptr ? Inner : &D);
}

OwnTextVisitor::OwnTextVisitor() { ShouldVisitImplicitCode = true; }

bool OwnTextVisitor::TraverseStmt(const Stmt *S) {
  return S == nullptr || Skipped.contains(S) ||
         ConstDynamicRecursiveASTVisitor::TraverseStmt(S);
}

void OwnTextVisitor::walk(const NamedDecl &Definition) {
  const NamedDecl &D = templatedDecl(Definition);
  if (const TemplateParameterList *Parameters = D.getDescribedTemplateParams())
    for (const NamedDecl *Parameter : *Parameters)
      TraverseDecl(Parameter);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&D)) {
    walkClass(*Class);
  } else if (const auto *Variable =
                 dyn_cast<VarTemplateSpecializationDecl>(&D)) {
    TraverseTypeLoc(Variable->getTypeSourceInfo()->getTypeLoc());
    TraverseStmt(Variable->getInit());
  } else {
    TraverseDecl(&D);
  }
}

void OwnTextVisitor::walkClass(const CXXRecordDecl &Class) {
  for (const Attr *Attribute : Class.attrs())
    TraverseAttr(Attribute);
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    if (const auto *Written = Special->getTemplateArgsAsWritten())
      for (const TemplateArgumentLoc &Argument : Written->arguments())
        TraverseTemplateArgumentLoc(Argument);
  if (Class.hasDefinition())
    for (const CXXBaseSpecifier &Base : Class.bases())
      TraverseCXXBaseSpecifier(Base);
  for (const Decl *Member : Class.decls())
    if (!Member->isImplicit())
      walkMember(*Member);
}

void OwnTextVisitor::walkMember(const Decl &Member) {
  const auto *Friend = dyn_cast<FriendDecl>(&Member);
  const auto *Named = Friend != nullptr ? Friend->getFriendDecl()
                                        : dyn_cast<NamedDecl>(&Member);
  const Decl &Inner = Named != nullptr ? templatedDecl(*Named) : Member;
  if (const auto *Tag = dyn_cast<TagDecl>(&Inner))
    if (Tag->hasNameForLinkage())
      return;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Inner))
    skip(Function->getBody());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Inner))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      skip(Initializer->getInit());
  if (const auto *Field = dyn_cast<FieldDecl>(&Inner))
    skip(Field->getInClassInitializer());
  TraverseDecl(&Member);
}

} // namespace odrscan
