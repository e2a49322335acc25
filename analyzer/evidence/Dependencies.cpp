#include "analyzer/evidence/Dependencies.h"
#include "analyzer/evidence/Anatomy.h"
#include "analyzer/evidence/OwnText.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "analyzer/record/Constants.h"
#include "analyzer/record/Conversions.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include <set>

using namespace clang;

namespace odrscan {
namespace {

/// Whether users of \p Function depend on its body, not only on its symbol.
bool showsBody(const FunctionDecl &Function) {
  return Function.isConstexpr() ||
         Function.getDeclaredReturnType()->getContainedAutoType() != nullptr;
}

const VarDecl *initialized(const VarDecl &Variable) {
  const VarDecl *Holder = &Variable;
  Variable.getAnyInitializer(Holder);
  return Holder;
}

std::string valueOf(const VarDecl &Variable) {
  const ASTContext &AST = Variable.getASTContext();
  const Expr *Initializer = Variable.getInit();
  std::string Text = exactName(Variable.getType(), AST);
  if (Initializer != nullptr && !Initializer->isValueDependent() &&
      Variable.isUsableInConstantExpressions(AST))
    if (const APValue *Value = Variable.evaluateValue())
      Text += " = " + textOf(*Value, &Variable);
  return Text;
}

std::string valueOf(const EnumConstantDecl &Constant) {
  const ASTContext &AST = Constant.getASTContext();
  const auto *Enum = cast<EnumDecl>(Constant.getDeclContext());
  const QualType Type = Enum->getPromotionType();
  std::string Number = llvm::toString(Constant.getInitVal(), 10);
  if (Enum->isScoped() || Type.isNull() || AST.hasSameType(Type, AST.IntTy))
    return Number;
  return exactName(Type, AST) + " = " + Number;
}

std::string valueOf(const TagDecl &Tag) {
  const auto *Enum = dyn_cast<EnumDecl>(&Tag);
  if (Enum != nullptr ? !Enum->isComplete() : !Tag.isCompleteDefinition())
    return "";
  if (Tag.isDependentType())
    return "a template";
  const ASTContext &AST = Tag.getASTContext();
  const TypeInfoChars Info =
      AST.getTypeInfoInChars(AST.getCanonicalTagType(&Tag));
  return "of size " + std::to_string(Info.Width.getQuantity()) +
         " and alignment " + std::to_string(Info.Align.getQuantity());
}

std::string valueOf(const Expr &Argument, const ASTContext &AST) {
  Expr::EvalResult Result;
  if (!Argument.isValueDependent() && Argument.getType()->isArithmeticType() &&
      Argument.EvaluateAsRValue(Result, AST))
    return Result.Val.getAsString(AST, Argument.getType());
  return textOf(&Argument, AST);
}

/// Null unless \p D is a template parameter that has one.
const TemplateArgumentLoc *defaultOf(const NamedDecl &D) {
  return llvm::TypeSwitch<const NamedDecl *, const TemplateArgumentLoc *>(&D)
      .Case<TemplateTypeParmDecl, NonTypeTemplateParmDecl,
            TemplateTemplateParmDecl>([](const auto *Parameter) {
        return Parameter->hasDefaultArgument()
                   ? &Parameter->getDefaultArgument()
                   : nullptr;
      })
      .Default(nullptr);
}

std::string valueOf(const TemplateArgument &Argument, const ASTContext &AST) {
  if (Argument.getKind() == TemplateArgument::Type)
    return exactName(Argument.getAsType(), AST);
  if (Argument.getKind() == TemplateArgument::Expression)
    return valueOf(*Argument.getAsExpr(), AST);
  const TemplateDecl *Template =
      Argument.getAsTemplateOrTemplatePattern().getAsTemplateDecl();
  return Template != nullptr ? nameOf(Template) : "a template";
}

/// Adds to \p Value what decides the symbol that the name of \p D stands for.
std::string withSymbol(const std::string &Value, const NamedDecl &D) {
  const auto *Label = D.getMostRecentDecl()->getAttr<AsmLabelAttr>();
  return (isOwnToUnit(&D) ? "static " : "") + Value +
         (Label != nullptr ? " with the symbol " + Label->getLabel().str()
                           : "");
}

/// What \p D gives to its users. Empty for an incomplete type.
std::string valueOf(const NamedDecl &D) {
  const ASTContext &AST = D.getASTContext();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    return exactName(Alias->getUnderlyingType(), AST);
  if (const auto *Tag = dyn_cast<TagDecl>(&D))
    return valueOf(*Tag);
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&D))
    return valueOf(*Parameter->getDefaultArg(), AST);
  if (const TemplateArgumentLoc *Default = defaultOf(D))
    return valueOf(Default->getArgument(), AST);
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    return withSymbol(valueOf(*Variable), D);
  if (const auto *Constant = dyn_cast<EnumConstantDecl>(&D))
    return valueOf(*Constant);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return withSymbol(exactName(Function->getReturnType(), AST), D);
  return "";
}

/// A member function is looked up in its class, so that of another class is no
/// rival for it.
std::string lookupNameOf(const NamedDecl &D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  if (Method == nullptr || isa<CXXConstructorDecl>(Method))
    return D.getNameAsString();
  return Method->getParent()->getNameAsString() + "::" + D.getNameAsString();
}

std::optional<Feature> featureOf(const Type &T) {
  if (T.isSpecificBuiltinType(BuiltinType::Char_S) ||
      T.isSpecificBuiltinType(BuiltinType::Char_U))
    return Feature::PlainChar;
  if (T.getBaseElementTypeUnsafe()->isWideCharType())
    return Feature::WideChar;
  if (T.isFloatingType())
    return Feature::Floating;
  if (T.isEnumeralType())
    return Feature::Enum;
  return std::nullopt;
}

} // namespace

/// Lists what one declaration names.
class DependencyTable::Finder : public OwnTextVisitor {
public:
  Finder(DependencyTable &Table, const NamedDecl &User)
      : Table(Table), User(User) {}

  std::vector<uint32_t> takeNeeds() { return Needs.takeVector(); }
  std::vector<Feature> features() const {
    return {Features.begin(), Features.end()};
  }

  void walkText() {
    ReadsText = true;
    walk(User);
  }

  /// Visits only what decides the value that the declaration gives its users.
  void walkValue() {
    if (const TemplateArgumentLoc *Default = defaultOf(User)) {
      TraverseTemplateArgumentLoc(*Default);
      return;
    }
    if (const auto *Record = dyn_cast<RecordDecl>(&User))
      walkLayout(*Record);
    else if (const auto *Parameter = dyn_cast<ParmVarDecl>(&User))
      TraverseStmt(Parameter->getDefaultArg());
    else if (const auto *Function = dyn_cast<FunctionDecl>(&User);
             Function != nullptr && !showsBody(*Function))
      TraverseType(Function->getType());
    else if (!isa<UsingShadowDecl, UsingDirectiveDecl>(User))
      walk(User);
    if (!isa<TagDecl, FunctionDecl>(User))
      addOwner();
  }

  void addOwner() {
    if (const auto *Owner = dyn_cast<TagDecl>(User.getDeclContext()))
      add(Owner);
  }

  bool VisitType(const Type *T) override {
    if (const auto *Alias = dyn_cast<TypedefType>(T)) {
      add(Alias->getDecl());
    } else if (const auto *Tag = dyn_cast<TagType>(T)) {
      add(Tag->getDecl());
      if (!Tag->getQualifier())
        addRoute(*Tag->getDecl());
    } else if (const auto *Used = dyn_cast<UsingType>(T)) {
      addFound(Used->getDecl());
    } else if (const auto *Made = dyn_cast<TemplateSpecializationType>(T)) {
      if (const TemplateDecl *Template =
              Made->getTemplateName().getAsTemplateDecl()) {
        if (Made->isTypeAlias() || Made->isDependentType())
          add(Template);
        addDefaults(*Template, Made->template_arguments().size());
      }
      add(Made->getAsTagDecl());
    }
    return addFeature(T);
  }

  bool VisitExpr(const Expr *E) override {
    if (E->refersToBitField())
      Features.insert(Feature::BitField);
    return addFeature(E->getType().getTypePtrOrNull());
  }

  bool VisitFieldDecl(const FieldDecl *Field) override {
    if (Field->isBitField())
      Features.insert(Feature::BitField);
    return true;
  }

  bool VisitEnumDecl(const EnumDecl *) override {
    Features.insert(Feature::Enum);
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    addFound(E->getFoundDecl());
    add(E->getDecl());
    if (!E->hasQualifier())
      addRoute(*E->getDecl());
    return true;
  }

  bool VisitMemberExpr(const MemberExpr *E) override {
    const ValueDecl *Member = E->getMemberDecl();
    add(isa<FieldDecl>(Member) ? cast<FieldDecl>(Member)->getParent()
                               : cast<NamedDecl>(Member));
    return true;
  }

  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    add(E->getConstructor());
    add(E->getConstructor()->getParent());
    return true;
  }

  bool VisitCXXNewExpr(const CXXNewExpr *E) override {
    add(E->getOperatorNew());
    return true;
  }

  bool VisitCXXDeleteExpr(const CXXDeleteExpr *E) override {
    add(E->getOperatorDelete());
    if (!E->getDestroyedType().isNull())
      add(E->getDestroyedType()->getAsTagDecl());
    return true;
  }

  bool TraverseCXXDefaultArgExpr(const CXXDefaultArgExpr *E) override {
    const ParmVarDecl *Parameter = E->getParam();
    if (inToolchain(*Parameter))
      return true;
    need({DependencyKind::DefaultArgument, Parameter});
    // In a template, one text can call another function in each unit.
    return !isInstance(cast<Decl>(Parameter->getDeclContext())) ||
           TraverseStmt(E->getExpr());
  }

  bool TraverseCXXDefaultInitExpr(const CXXDefaultInitExpr *E) override {
    if (!inToolchain(*E->getField()))
      need({DependencyKind::Initializer, E->getField()});
    return true;
  }

  bool VisitConceptReference(const ConceptReference *Use) override {
    add(Use->getNamedConcept());
    return true;
  }

private:
  bool inToolchain(const Decl &D) {
    return Table.Log.builder().files().inToolchain(D.getLocation());
  }

  bool isToolchainsOwn(const NamedDecl &D) {
    const FunctionDecl *Function = D.getUnderlyingDecl()->getAsFunction();
    return inToolchain(D) && (Function == nullptr || !isIntegerInC(Function));
  }

  void need(const Subject &Item) { Needs.insert(Table.positionOf(Item)); }

  bool addFeature(const Type *T) {
    if (T != nullptr)
      if (const std::optional<Feature> Used = featureOf(*T))
        Features.insert(*Used);
    return true;
  }

  void walkLayout(const RecordDecl &Record) {
    if (const auto *Instance =
            dyn_cast<ClassTemplateSpecializationDecl>(&Record))
      TraverseTemplateArguments(Instance->getTemplateArgs().asArray());
    if (inToolchain(Record) || !Record.isCompleteDefinition())
      return;
    for (const Attr *Attribute : Record.attrs())
      TraverseAttr(Attribute);
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record))
      for (const CXXBaseSpecifier &Base : Class->bases())
        TraverseType(Base.getType());
    for (const FieldDecl *Field : Record.fields()) {
      skip(Field->getInClassInitializer());
      if (!isa<PointerType, ReferenceType>(Field->getType()))
        TraverseDecl(Field);
    }
  }

  /// The definition of \p Tag, or its first declaration if it is defined too
  /// late for the user's text.
  const TagDecl *asSeen(const TagDecl &Tag) const {
    const TagDecl *Definition = Tag.getDefinitionOrSelf();
    const bool IsLate =
        ReadsText && !User.isTemplated() && !isInstance(&User) &&
        !isInstance(Definition) &&
        Tag.getDeclContext()->getRedeclContext()->isFileContext() &&
        Definition->getBeginLoc().isValid() && User.getEndLoc().isValid() &&
        User.getASTContext().getSourceManager().isBeforeInTranslationUnit(
            User.getEndLoc(), Definition->getBeginLoc());
    return IsLate ? Tag.getFirstDecl() : Definition;
  }

  void add(const NamedDecl *Named) {
    if (Named == nullptr || Named->isTemplateParameter())
      return;
    const NamedDecl *D = &templatedDecl(*Named);
    if (D == &User || D->getParentFunctionOrMethod() != nullptr)
      return;
    if (const auto *Tag = dyn_cast<TagDecl>(D))
      need({DependencyKind::Type, asSeen(*Tag)});
    else if (const auto *Alias = dyn_cast<TypedefNameDecl>(D))
      addAlias(*Alias);
    else if (isToolchainsOwn(*D))
      return;
    else if (const auto *Variable = dyn_cast<VarDecl>(D))
      need({DependencyKind::Variable, initialized(*Variable)});
    else if (isa<EnumConstantDecl>(D))
      need({DependencyKind::Variable, D});
    else if (const auto *Function = dyn_cast<FunctionDecl>(D))
      need({DependencyKind::Function,
            showsBody(*Function) && Function->getDefinition() != nullptr
                ? Function->getDefinition()
                : Function->getFirstDecl()});
    else if (isa<ConceptDecl>(D))
      need({DependencyKind::Concept, D});
  }

  void addDefaults(const TemplateDecl &Template, size_t Written) {
    if (inToolchain(Template))
      return;
    for (const auto &[Position, Parameter] :
         llvm::enumerate(*Template.getTemplateParameters()))
      if (Position >= Written && defaultOf(*Parameter) != nullptr)
        need({DependencyKind::DefaultArgument, Parameter, &Template});
  }

  /// The way through the toolchain's templates is long and of no interest.
  void addAlias(const TypedefNameDecl &Alias) {
    if (!inToolchain(Alias) ||
        (!Alias.isTemplated() && !Alias.isCXXClassMember()))
      need({DependencyKind::Alias, &Alias});
    else if (!Alias.isTemplated())
      TraverseType(Alias.getUnderlyingType().getCanonicalType());
  }

  void addFound(const NamedDecl *Found) {
    const auto *Shadow = dyn_cast<UsingShadowDecl>(Found);
    if (Shadow == nullptr)
      return;
    add(Shadow->getTargetDecl());
    if (!isToolchainsOwn(*Shadow))
      need({DependencyKind::UsingDeclaration, Shadow, Shadow->getTargetDecl()});
  }

  /// Adds the using-directive that makes \p Target visible, if one does.
  void addRoute(const NamedDecl &Target) {
    const DeclContext *Home = Target.getDeclContext()->getRedeclContext();
    if (!Home->isNamespace() || Home->Encloses(User.getDeclContext()))
      return;
    for (const DeclContext *Scope = User.getDeclContext(); Scope != nullptr;
         Scope = Scope->getParent())
      if (Scope->isFileContext())
        for (const UsingDirectiveDecl *Directive : Scope->using_directives())
          if (!Directive->isImplicit() && !inToolchain(*Directive) &&
              Directive->getNominatedNamespace()->InEnclosingNamespaceSetOf(
                  Home))
            need({DependencyKind::UsingDirective, Directive, &Target});
  }

  DependencyTable &Table;
  const NamedDecl &User;
  bool ReadsText = false;
  llvm::SetVector<uint32_t, std::vector<uint32_t>> Needs;
  std::set<Feature> Features;
};

void DependencyTable::addTo(Evidence &Account, const NamedDecl &Definition,
                            const Anatomy &Parts) {
  Finder Names(*this, Definition);
  for (const Assertion &Check : Parts.Assertions)
    Names.skip(Check.Code);
  Names.walkText();
  if (!isa<TagDecl>(Definition))
    Names.addOwner();
  Account.Needs = Names.takeNeeds();
  Account.Features = Names.features();
  if (Account.Layout) {
    Finder Layout(*this, Definition);
    Layout.walkValue();
    Account.Layout->Needs = Layout.takeNeeds();
    llvm::append_range(Account.Needs, Account.Layout->Needs);
  }

  std::vector<Dependency> &Described = Log.builder().context().Dependencies;
  while (Described.size() < Subjects.size())
    Described.push_back(describe(Subject(Subjects[Described.size()])));
}

uint32_t DependencyTable::positionOf(const Subject &Item) {
  const auto [Entry, IsNew] =
      Positions.try_emplace({Item.Decl, Item.Supplies}, Subjects.size());
  if (IsNew)
    Subjects.push_back(Item);
  return Entry->second;
}

Hash DependencyTable::decidingKey(const Subject &Item) {
  const NamedDecl *D = Item.Decl;
  if (Item.Supplies != nullptr || isa<ParmVarDecl>(D))
    return 0;
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return showsBody(*Function) ? KeyOf(D) : 0;
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return Variable->mightBeUsableInConstantExpressions(D->getASTContext())
               ? KeyOf(D)
               : 0;
  if (const auto *Alias = dyn_cast<TypeAliasDecl>(D))
    if (Alias->getDescribedAliasTemplate() != nullptr)
      return KeyOf(D);
  if (!isa<TypedefNameDecl, EnumConstantDecl>(D))
    return KeyOf(D);
  // A trait's members are decided by the definition that it is made from.
  const auto *Trait = dyn_cast<ClassTemplateSpecializationDecl>(
      D->getDeclContext()->getRedeclContext());
  return Trait != nullptr && !Trait->isTemplated() ? KeyOf(Trait) : 0;
}

Dependency DependencyTable::describe(const Subject &Item) {
  ContextBuilder &Builder = Log.builder();
  const NamedDecl &D = *Item.Decl;
  const NamedDecl *Named = Item.Supplies != nullptr ? Item.Supplies : &D;
  if (isa<ParmVarDecl>(D))
    Named = cast<NamedDecl>(D.getDeclContext());
  const auto *Tag = dyn_cast<TagDecl>(Named);
  const std::string FullName =
      Tag != nullptr && !Tag->isDependentType()
          ? exactName(D.getASTContext().getCanonicalTagType(Tag),
                      D.getASTContext())
          : nameOf(Named);
  const std::string Value = valueOf(D);

  Dependency Result;
  Result.Kind = Item.Kind;
  Result.Name = Builder.text(lookupNameOf(*Named));
  Result.FullName = Builder.text(FullName);
  Result.Identity = combine(hashText(FullName), Item.Kind);
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&D))
    Result.Identity =
        combine(Result.Identity, Parameter->getFunctionScopeIndex());
  const TemplateArgumentLoc *Default = defaultOf(D);
  if (Default != nullptr) {
    const auto &All = *cast<TemplateDecl>(Named)->getTemplateParameters();
    Result.Identity = combine(
        Result.Identity, static_cast<Hash>(llvm::find(All, &D) - All.begin()));
  }
  Result.Value = Builder.text(Value);
  Result.Key = decidingKey(Item);
  Result.Internal =
      isa<VarDecl>(D) && D.getFormalLinkage() == clang::Linkage::Internal;
  SourceRange Range =
      Default != nullptr ? Default->getSourceRange() : D.getSourceRange();
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&D))
    Range = Parameter->getDefaultArg()->getSourceRange();
  std::tie(Result.At, Result.EndLine) =
      Builder.linesOf(Range.isValid() ? Range : D.getLocation());
  Result.Macros = Log.macrosIn(Result.At, Result.EndLine);
  for (const DeclContext *Scope = D.getDeclContext(); Scope != nullptr;
       Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope)) {
      const Spot Head = Builder.spotOf(Namespace->getLocation());
      llvm::append_range(Result.Macros, Log.macrosIn(Head, Head.Line));
    }
  Finder Names(*this, D);
  Names.walkValue();
  Result.Needs = Names.takeNeeds();
  return Result;
}

} // namespace odrscan
