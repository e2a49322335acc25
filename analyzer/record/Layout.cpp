#include "analyzer/record/Layout.h"
#include "analyzer/record/CType.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;

namespace odrscan {

Hash Layouts::of(const TagDecl *Definition) {
  if (const auto Found = Known.find(Definition); Found != Known.end())
    return Found->second;
  const TypeInfo Info =
      Context.getTypeInfo(Context.getCanonicalTagType(Definition));
  Hash Value = combine(Info.Width, Info.Align);
  if (!Sources.inToolchain(Definition->getLocation())) {
    const auto *Enum = dyn_cast<EnumDecl>(Definition);
    Value = combine(Value, Enum ? ofEnum(Enum)
                                : ofRecord(cast<RecordDecl>(Definition)));
  }
  Known[Definition] = Value;
  return Value;
}

Hash Layouts::ofEnum(const EnumDecl *Enum) {
  Hash State = 0;
  for (const EnumConstantDecl *Enumerator : Enum->enumerators())
    State = combine(State, hashText(Enumerator->getName()),
                    Enumerator->getInitVal().extOrTrunc(64).getZExtValue());
  return State;
}

Hash Layouts::ofRecord(const RecordDecl *Record) {
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(Record);
  Hash State = combine(Record->isUnion(), Record->canPassInRegisters());
  for (const FieldDecl *Field : Record->fields())
    State = combine(State, hashText(Field->getName()),
                    Layout.getFieldOffset(Field->getFieldIndex()),
                    Field->isBitField() ? Field->getBitWidthValue() : 0,
                    ofMember(Field->getType()));
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  if (Class && (Class->getNumBases() != 0 || Class->isDynamicClass()))
    State = combine(State, ofBases(Class), ofVirtuals(Class));
  return State;
}

Hash Layouts::ofBases(const CXXRecordDecl *Class) {
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(Class);
  Hash State = 0;
  for (const CXXBaseSpecifier &Specifier : Class->bases()) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    const CharUnits Offset = Specifier.isVirtual()
                                 ? Layout.getVBaseClassOffset(Base)
                                 : Layout.getBaseClassOffset(Base);
    State = combine(State, Specifier.isVirtual(), Offset.getQuantity(),
                    ofMember(Specifier.getType()));
  }
  return State;
}

Hash Layouts::ofVirtuals(const CXXRecordDecl *Class) {
  const CXXRecordDecl *Primary =
      Context.getASTRecordLayout(Class).getPrimaryBase();
  Hash Slots = 0;
  Hash Overriders = 0;
  for (const CXXMethodDecl *Method : Class->methods()) {
    if (!Method->isVirtual())
      continue;
    const Hash Entry = combine(Names.of(Method), Method->isPureVirtual(),
                               Names.of(Method->getReturnType()));
    // An overrider reuses its slot in the table of the primary base, wherever
    // it is declared. Any other function takes the next slot.
    const bool Reuses =
        Primary &&
        llvm::any_of(Method->overridden_methods(),
                     [Primary](const CXXMethodDecl *Old) {
                       return Old->getParent() == Primary ||
                              Primary->isDerivedFrom(Old->getParent());
                     });
    if (!Reuses)
      Slots = combine(Slots, Entry);
    else if (!isa<CXXDestructorDecl>(Method))
      Overriders += Entry;
  }
  return combine(Slots, Overriders);
}

Hash Layouts::ofMember(QualType T) {
  const TagDecl *Tag = Context.getBaseElementType(T)->getAsTagDecl();
  // An enum with a fixed type can be a member before it has its enumerators.
  const auto *Record = dyn_cast_or_null<RecordDecl>(Tag);
  return combine(hashCType(T, Context),
                 Record ? of(Record->getDefinition())
                        : Context.getTypeSize(Context.getBaseElementType(T)));
}

} // namespace odrscan
