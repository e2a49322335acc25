#include "analyzer/evidence/Shapes.h"
#include "analyzer/evidence/OwnText.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"
#include "clang/AST/VTableBuilder.h"

using namespace clang;

namespace odrscan {
namespace {

/// The functions in the primary virtual table of \p Class, in order.
std::vector<std::string> slotsOf(const CXXRecordDecl &Class) {
  auto *Tables =
      dyn_cast<ItaniumVTableContext>(Class.getASTContext().getVTableContext());
  if (Tables == nullptr)
    return {};
  const VTableLayout &Table = Tables->getVTableLayout(&Class);
  std::vector<std::string> Slots;
  for (const VTableComponent &Slot :
       Table.vtable_components().take_front(Table.getVTableSize(0))) {
    if (!Slot.isFunctionPointerKind())
      continue;
    const CXXMethodDecl *Method = Slot.isUsedFunctionPointerKind()
                                      ? Slot.getFunctionDecl()
                                      : Slot.getUnusedFunctionDecl();
    std::string &Name = Slots.emplace_back(nameOf(Method));
    if (Slot.getKind() == VTableComponent::CK_DeletingDtorPointer)
      Name += " (deleting)";
    if (Method->isPureVirtual())
      Name += " = 0";
  }
  return Slots;
}

class ShapeReader {
public:
  ShapeReader(const TagDecl &Type, PreprocessorLog &Log)
      : AST(Type.getASTContext()), Log(Log),
        IsLaidOut(!Type.isDependentType()) {
    if (const auto *Enum = dyn_cast<EnumDecl>(&Type))
      addEnumerators(*Enum);
    else
      addRecord(cast<RecordDecl>(Type));
    if (IsLaidOut) {
      const TypeInfoChars Info =
          AST.getTypeInfoInChars(AST.getCanonicalTagType(&Type));
      Result.Size = Info.Width.getQuantity();
      Result.Alignment = Info.Align.getQuantity();
    }
  }

  Shape take() { return std::move(Result); }

private:
  Member &add(MemberKind Kind, llvm::StringRef Name, llvm::StringRef Type,
              SourceLocation At) {
    ContextBuilder &Builder = Log.builder();
    return Result.Members.emplace_back(Member{
        Kind, Builder.text(Name), Builder.text(Type), {}, Builder.markOf(At)});
  }

  void addEnumerators(const EnumDecl &Enum) {
    if (Enum.isFixed())
      add(MemberKind::Base, exactName(Enum.getIntegerType(), AST), "",
          Enum.getLocation());
    addConstants(Enum, MemberKind::Enumerator);
  }

  void addConstants(const EnumDecl &Enum, MemberKind Kind) {
    for (const EnumConstantDecl *Constant : Enum.enumerators()) {
      std::string Value;
      if (IsLaidOut)
        Value = llvm::toString(Constant->getInitVal(), 10);
      else if (Constant->getInitExpr() != nullptr)
        Value = textOf(Constant->getInitExpr(), AST);
      add(Kind, Constant->getName(), Value, Constant->getLocation());
    }
  }

  void addRecord(const RecordDecl &Record) {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record)) {
      for (const CXXBaseSpecifier &Base : Class->bases())
        addBase(*Class, Base);
      if (Class->isDynamicClass())
        alignTo(AST.VoidPtrTy);
      if (Class->isDynamicClass() && IsLaidOut)
        addTable(*Class);
    }
    addFields(Record, "", 0);
    for (const Decl *D : Record.decls())
      if (const auto *Named = dyn_cast<NamedDecl>(D); Named && !D->isImplicit())
        addOther(templatedDecl(*Named));
    Result.InRegisters = Record.canPassInRegisters();
    if (IsLaidOut)
      addPacking(Record);
  }

  void addBase(const CXXRecordDecl &Class, const CXXBaseSpecifier &Base) {
    Member &Added =
        add(MemberKind::Base, exactName(Base.getType(), AST),
            Base.isVirtual() ? "virtual" : "", Base.getBaseTypeLoc());
    if (IsLaidOut) {
      place(Added, Class, Base);
      alignTo(Base.getType());
    }
  }

  void place(Member &Added, const CXXRecordDecl &Class,
             const CXXBaseSpecifier &Base) const {
    const ASTRecordLayout &Layout = AST.getASTRecordLayout(&Class);
    const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
    Added.Offset =
        AST.toBits(Base.isVirtual() ? Layout.getVBaseClassOffset(Parent)
                                    : Layout.getBaseClassOffset(Parent));
    if (!Parent->isEmpty())
      Added.Bits =
          AST.toBits(AST.getASTRecordLayout(Parent).getNonVirtualSize());
  }

  void addTable(const CXXRecordDecl &Class) {
    ContextBuilder &Builder = Log.builder();
    if (AST.getASTRecordLayout(&Class).hasOwnVFPtr())
      Result.TablePointerBits = AST.getTypeSize(AST.VoidPtrTy);
    for (const std::string &Slot : slotsOf(Class))
      Result.Slots.push_back(Builder.text(Slot));
    for (const CXXBaseSpecifier &Base : Class.vbases())
      if (llvm::none_of(Class.bases(), [&](const CXXBaseSpecifier &Direct) {
            return Direct.isVirtual() &&
                   AST.hasSameType(Direct.getType(), Base.getType());
          }))
        place(Result.IndirectBases.emplace_back(
                  Member{MemberKind::Base,
                         Builder.text(exactName(Base.getType(), AST)),
                         Builder.text("virtual"),
                         {},
                         Builder.markOf(Base.getBaseTypeLoc())}),
              Class, Base);
  }

  uint64_t bitsOf(const FieldDecl &Field) const {
    if (Field.isBitField())
      return Field.getBitWidthValue();
    return Field.isZeroSize(AST) ? 0 : AST.getTypeSize(Field.getType());
  }

  /// The fields of an unnamed member type count as the class's own.
  void addFields(const RecordDecl &Record, const std::string &Prefix,
                 uint64_t Start) {
    for (const FieldDecl *Field : Record.fields()) {
      std::string Type = (Field->isMutable() ? "mutable " : "") +
                         exactName(Field->getType(), AST);
      if (Field->isBitField())
        Type += " : " + (IsLaidOut ? std::to_string(Field->getBitWidthValue())
                                   : textOf(Field->getBitWidth(), AST));
      const std::string Name = Prefix + Field->getName().str();
      const uint64_t Offset = IsLaidOut ? Start + AST.getFieldOffset(Field) : 0;
      Member &Added = add(MemberKind::Field, Name, Type, Field->getLocation());
      if (IsLaidOut) {
        Added.Offset = Offset;
        Added.Bits = bitsOf(*Field);
        alignTo(Field->getType());
      }
      const RecordDecl *Inner = Field->getType()->getAsRecordDecl();
      if (Inner != nullptr && !Inner->hasNameForLinkage())
        addFields(*Inner, Field->getName().empty() ? Prefix : Name + ".",
                  Offset);
    }
  }

  void addOther(const NamedDecl &D) {
    const std::string Name = D.getNameAsString();
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&D))
      add(Method->isVirtual() ? MemberKind::VirtualFunction
                              : MemberKind::Function,
          isa<CXXConstructorDecl>(D) ? Method->getParent()->getName() : Name,
          signatureOf(*Method), D.getLocation());
    else if (const auto *Variable = dyn_cast<VarDecl>(&D))
      add(MemberKind::StaticData, Name, exactName(Variable->getType(), AST),
          D.getLocation());
    else if (const auto *Enum = dyn_cast<EnumDecl>(&D);
             Enum != nullptr && !Enum->hasNameForLinkage())
      addConstants(*Enum, MemberKind::StaticData);
    else if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
      add(MemberKind::Alias, Name, exactName(Alias->getUnderlyingType(), AST),
          D.getLocation());
  }

  /// Leaves out what is settled only if the unit uses the function: a deduced
  /// result and the exception specification.
  std::string signatureOf(const CXXMethodDecl &Method) const {
    const auto *Type = Method.getType()->castAs<FunctionProtoType>();
    return (Method.isStatic() ? "static " : "") +
           exactName(AST.getFunctionType(
                         Method.getDeclaredReturnType(), Type->getParamTypes(),
                         Type->getExtProtoInfo().withExceptionSpec({})),
                     AST) +
           (Method.isPureVirtual() ? " = 0" : "") +
           (Method.isDeletedAsWritten() ? " = delete" : "");
  }

  void alignTo(QualType Type) {
    uint64_t Alignment = AST.getTypeAlignInChars(Type).getQuantity();
    // -fpack-struct has packed the toolchain's classes already.
    const RecordDecl *Part = AST.getBaseElementType(Type)->getAsRecordDecl();
    if (Part != nullptr && Alignment == AST.getLangOpts().PackStruct &&
        Log.builder().files().inToolchain(Part->getLocation()))
      Alignment *= 2;
    NaturalAlignment = std::max(NaturalAlignment, Alignment);
  }

  void addPacking(const RecordDecl &Record) {
    const auto *Pragma = Record.getAttr<MaxFieldAlignmentAttr>();
    const uint32_t Limit = Pragma != nullptr
                               ? Pragma->getAlignment() / AST.getCharWidth()
                               : AST.getLangOpts().PackStruct;
    if (Limit == 0 || Limit >= NaturalAlignment)
      return;
    Result.Packing = Limit;
    if (Pragma != nullptr)
      Result.PackedAt = Log.packingAt(Record.getLocation());
  }

  const ASTContext &AST;
  PreprocessorLog &Log;
  bool IsLaidOut;
  uint64_t NaturalAlignment = 1;
  Shape Result;
};

} // namespace

Shape shapeOf(const TagDecl &Type, PreprocessorLog &Log) {
  return ShapeReader(Type, Log).take();
}

} // namespace odrscan
