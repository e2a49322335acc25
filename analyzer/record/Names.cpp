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

/// Each instance in a type can double its text, so only so many are printed.
class Budget {
public:
  bool covers(QualType T) {
    const Type *Bare = T.getCanonicalType().getTypePtr();
    if (const auto *Function = dyn_cast<FunctionProtoType>(Bare))
      return --Left > 0 && covers(Function->getReturnType()) &&
             llvm::all_of(Function->getParamTypes(),
                          [this](QualType P) { return covers(P); });
    if (const auto *Array = dyn_cast<ArrayType>(Bare))
      return covers(Array->getElementType());
    if (const QualType Pointee = Bare->getPointeeType(); !Pointee.isNull())
      return covers(Pointee);
    for (const DeclContext *Scope = Bare->getAsTagDecl(); Scope;
         Scope = Scope->getParent())
      if (const auto *Made = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
          Made && (--Left <= 0 || !covers(Made->getTemplateArgs().asArray())))
        return false;
    return true;
  }

  bool covers(ArrayRef<TemplateArgument> Arguments) {
    return llvm::all_of(Arguments, [this](const TemplateArgument &Argument) {
      if (Argument.getKind() == TemplateArgument::Pack)
        return covers(Argument.pack_elements());
      return Argument.getKind() != TemplateArgument::Type ||
             covers(Argument.getAsType());
    });
  }

private:
  int Left = 500;
};

/// Clang prints "! x" for "!x" if an overload of the operator is in sight.
std::string closeUpOperators(StringRef Text) {
  std::string Result;
  for (; !Text.empty(); Text = Text.drop_front()) {
    const StringRef Before = StringRef(Result).rtrim("!~*&+-");
    const StringRef Operand = Before.rtrim(' ');
    const bool AfterPrefix =
        Before.size() != Result.size() &&
        (Operand.empty() || StringRef("(<,!&|=?:").contains(Operand.back()));
    if (Text.front() != ' ' ||
        !(AfterPrefix || Text.starts_with(" ++") || Text.starts_with(" --")))
      Result += Text.front();
  }
  return Result;
}

std::string printType(QualType T, const PrintingPolicy &Policy) {
  if (!Budget().covers(T))
    return "(a very long type)";
  const std::string Text = T.getAsString(Policy);
  return T->isInstantiationDependentType() ? closeUpOperators(Text) : Text;
}

void printArguments(raw_ostream &Out, const TemplateArgumentList &Arguments,
                    const PrintingPolicy &Policy,
                    const TemplateParameterList *Defaults) {
  if (Budget().covers(Arguments.asArray()))
    printTemplateArgumentList(Out, Arguments.asArray(), Policy, Defaults);
  else
    Out << "<...>";
}

template <typename Partial, typename Specialization>
void printArguments(raw_ostream &Out, const NamedDecl *D,
                    const PrintingPolicy &Policy) {
  if (const auto *Written = dyn_cast<Partial>(D))
    printTemplateArgumentList(
        Out, Written->getTemplateArgsAsWritten()->arguments(), Policy);
  // Which arguments count as defaults depends on the declarations in sight.
  else if (const auto *Own = dyn_cast<Specialization>(D);
           Own && Own->isExplicitSpecialization() &&
           Own->getTemplateArgsAsWritten())
    printTemplateArgumentList(Out, Own->getTemplateArgsAsWritten()->arguments(),
                              Policy);
  else if (const auto *Made = dyn_cast<Specialization>(D))
    printArguments(Out, Made->getTemplateArgs(), Policy,
                   Made->getSpecializedTemplate()->getTemplateParameters());
}

void printSignature(raw_ostream &Out, const FunctionDecl *Function,
                    const PrintingPolicy &Policy) {
  if (const auto *Arguments = Function->getTemplateSpecializationArgs())
    printArguments(Out, *Arguments, Policy, nullptr);
  const auto *Type = Function->getType()->getAs<FunctionProtoType>();
  llvm::ListSeparator Comma;
  Out << '(';
  for (const ParmVarDecl *Parameter : Function->parameters())
    Out << Comma
        << printType(Parameter->getType().getUnqualifiedType(), Policy);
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
    Out << "operator " << printType(Conversion->getConversionType(), Policy);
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
  return closeUpOperators(Name);
}

std::string nameOf(QualType T, const ASTContext &Context) {
  return printType(T, policyOf(Context));
}

std::string exactName(QualType T, const ASTContext &Context) {
  PrintingPolicy Policy = policyOf(Context);
  Policy.adjustForCPlusPlus();
  Policy.SplitTemplateClosers = false;
  return printType(T.getCanonicalType(), Policy);
}

std::string textOf(const Expr *E, const ASTContext &Context) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  E->printPretty(Out, nullptr, policyOf(Context));
  return E->isInstantiationDependent() ? closeUpOperators(Text) : Text;
}

std::string textOf(const llvm::APFloat &Value) {
  SmallString<32> Text;
  Value.toString(Text);
  return Text.str().str();
}

} // namespace odrscan
