#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace odrscan {
namespace {

PrintingPolicy policyOf(const ASTContext &Context) {
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  // By default, these two depend on the other declarations in sight.
  Policy.SuppressInlineNamespace =
      llvm::to_underlying(PrintingPolicy::SuppressInlineNamespaceMode::None);
  Policy.UsePreferredNames = false;
  return Policy;
}

template <typename Partial, typename Specialization>
void printArguments(raw_ostream &Out, const NamedDecl *D,
                    const PrintingPolicy &Policy) {
  if (const auto *Written = dyn_cast<Partial>(D))
    printTemplateArgumentList(
        Out, Written->getTemplateArgsAsWritten()->arguments(), Policy);
  else if (const auto *Made = dyn_cast<Specialization>(D))
    printTemplateArgumentList(
        Out, Made->getTemplateArgs().asArray(), Policy,
        Made->getSpecializedTemplate()->getTemplateParameters());
}

void printSignature(raw_ostream &Out, const FunctionDecl *Function,
                    const PrintingPolicy &Policy) {
  if (const auto *Arguments = Function->getTemplateSpecializationArgs())
    printTemplateArgumentList(Out, Arguments->asArray(), Policy);
  const auto *Type = Function->getType()->getAs<FunctionProtoType>();
  llvm::ListSeparator Comma;
  Out << '(';
  for (const ParmVarDecl *Parameter : Function->parameters())
    Out << Comma
        << Parameter->getType().getUnqualifiedType().getAsString(Policy);
  if (Function->isVariadic())
    Out << Comma << "...";
  Out << ')';
  if (!Type)
    return;
  Out << (Type->isConst() ? " const" : "")
      << (Type->isVolatile() ? " volatile" : "");
  if (Type->getRefQualifier() != RQ_None)
    Out << (Type->getRefQualifier() == RQ_LValue ? " &" : " &&");
}

void printOwnName(raw_ostream &Out, const NamedDecl *D,
                  const PrintingPolicy &Policy) {
  const auto *Tag = dyn_cast<TagDecl>(D);
  const auto *Class = dyn_cast<CXXRecordDecl>(D);
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(D))
    Out << (isa<CXXDestructorDecl>(D) ? "~" : "")
        << cast<CXXMethodDecl>(D)->getParent()->getName();
  else if (const auto *Conversion = dyn_cast<CXXConversionDecl>(D))
    Out << "operator " << Conversion->getConversionType().getAsString(Policy);
  else if (!D->getDeclName().isEmpty())
    D->getDeclName().print(Out, Policy);
  else if (Tag && Tag->getTypedefNameForAnonDecl())
    Out << Tag->getTypedefNameForAnonDecl()->getName();
  else if (Class && Class->isLambda())
    Out << "(lambda)";
  else
    Out << (isa<NamespaceDecl>(D) ? "(anonymous namespace)" : "(unnamed)");
}

void printName(raw_ostream &Out, const NamedDecl *D,
               const PrintingPolicy &Policy) {
  if (const auto *Scope =
          dyn_cast<NamedDecl>(D->getDeclContext()->getRedeclContext())) {
    printName(Out, Scope, Policy);
    Out << "::";
  }
  printOwnName(Out, D, Policy);
  printArguments<ClassTemplatePartialSpecializationDecl,
                 ClassTemplateSpecializationDecl>(Out, D, Policy);
  printArguments<VarTemplatePartialSpecializationDecl,
                 VarTemplateSpecializationDecl>(Out, D, Policy);
  if (const FunctionDecl *Function = D->getAsFunction())
    printSignature(Out, Function, Policy);
}

} // namespace

std::string nameOf(const NamedDecl *D) {
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  printName(Out, D, policyOf(D->getASTContext()));
  return Name;
}

std::string nameOf(QualType T, const ASTContext &Context) {
  return T.getAsString(policyOf(Context));
}

std::string textOf(const Expr *E, const ASTContext &Context) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  E->printPretty(Out, nullptr, policyOf(Context));
  return Text;
}

} // namespace odrscan
