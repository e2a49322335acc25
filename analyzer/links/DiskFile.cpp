#include "analyzer/links/DiskFile.h"
#include "index/InputText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace odrscan {
namespace ELF = llvm::ELF;
namespace object = llvm::object;
namespace {

/// Reads through the section headers. Any damage makes the whole unreadable.
template <typename Format> class ELFReader {
  using Section = typename Format::Shdr;
  using Entry = typename Format::Sym;

public:
  explicit ELFReader(const object::ELFFile<Format> &File) : File(File) {}

  bool read(Binary &Into, PrebuiltObject &Object) {
    const bool Shared = File.getHeader().e_type == ELF::ET_DYN;
    Sections = value(File.sections());
    for (const Section &Each : Sections)
      if (Each.sh_type == ELF::SHT_GNU_versym)
        Versions = value(
            File.template getSectionContentsAsArray<typename Format::Half>(
                Each));
    for (const Section &Each : Sections) {
      if (Each.sh_type == (Shared ? ELF::SHT_DYNSYM : ELF::SHT_SYMTAB))
        readSymbols(Each, Object.Symbols);
      else if (Each.sh_type == ELF::SHT_DYNAMIC)
        readNeeds(Each, Into);
    }
    return !Damaged && !Sections.empty();
  }

private:
  template <typename T> T value(llvm::Expected<T> Result) {
    Damaged |= !Result;
    return llvm::expectedToOptional(std::move(Result)).value_or(T());
  }

  Binding bindingOf(const Entry &Symbol, size_t Index) const {
    const bool Global = Symbol.getBinding() == ELF::STB_GLOBAL;
    if (Symbol.isUndefined())
      return Global ? Binding::Needed : Binding::NeededWeak;
    if (Symbol.isCommon())
      return Binding::Common;
    const bool Merged = Symbol.st_shndx < Sections.size() &&
                        (Sections[Symbol.st_shndx].sh_flags & ELF::SHF_GROUP);
    // An old version only serves the programs that were linked against it.
    const bool Old =
        Index < Versions.size() && (Versions[Index] & ELF::VERSYM_HIDDEN);
    return Global && !Merged && !Old ? Binding::Strong : Binding::Weak;
  }

  static Visibility visibilityOf(const Entry &Symbol) {
    if (Symbol.getVisibility() == ELF::STV_DEFAULT)
      return Visibility::Default;
    return Symbol.getVisibility() == ELF::STV_PROTECTED ? Visibility::Protected
                                                        : Visibility::Hidden;
  }

  static SymbolKind kindOf(const Entry &Symbol, llvm::StringRef Name) {
    if (llvm::is_contained({"_ZTV", "_ZTT", "_ZTC", "_ZTI", "_ZTS"},
                           Name.take_front(4)))
      return SymbolKind::Table;
    if (Name.starts_with("_ZT") || Name.starts_with("_ZG"))
      return SymbolKind::Support;
    return Symbol.getType() == ELF::STT_OBJECT ||
                   Symbol.getType() == ELF::STT_TLS
               ? SymbolKind::Variable
               : SymbolKind::Function;
  }

  void readSymbols(const Section &Table, std::vector<PrebuiltSymbol> &Into) {
    const llvm::StringRef Names = value(File.getLinkAsStrtab(Table));
    const auto Symbols = value(File.symbols(&Table));
    llvm::DenseMap<llvm::StringRef, size_t> Positions(Symbols.size());
    for (const auto &[Index, Symbol] : llvm::enumerate(Symbols)) {
      if (Symbol.getBinding() == ELF::STB_LOCAL)
        continue;
      const llvm::StringRef Name =
          value(Symbol.getName(Names)).split('@').first;
      // Such an object holds GCC's intermediate code, and no table of it.
      Damaged |= Name == "__gnu_lto_slim";
      const Binding Bind = bindingOf(Symbol, Index);
      const auto [Position, New] = Positions.try_emplace(Name, Into.size());
      if (New)
        Into.push_back(
            {Name.str(), Bind, visibilityOf(Symbol), kindOf(Symbol, Name)});
      else
        Into[Position->second].Bind =
            std::min(Into[Position->second].Bind, Bind);
    }
  }

  void readNeeds(const Section &Table, Binary &Into) {
    const llvm::StringRef Names = value(File.getLinkAsStrtab(Table));
    for (const auto &Tag :
         value(File.template getSectionContentsAsArray<typename Format::Dyn>(
             Table))) {
      const llvm::StringRef Text = Names.substr(Tag.getVal()).split('\0').first;
      if (Tag.getTag() == ELF::DT_NEEDED)
        Into.Record.Needs.emplace_back(Text);
      if (Tag.getTag() == ELF::DT_RUNPATH || Tag.getTag() == ELF::DT_RPATH)
        for (const llvm::StringRef Folder : llvm::split(Text, ':'))
          Into.RunFolders.emplace_back(Folder);
    }
  }

  const object::ELFFile<Format> &File;
  llvm::ArrayRef<Section> Sections;
  llvm::ArrayRef<typename Format::Half> Versions;
  bool Damaged = false;
};

template <typename Format>
bool readAs(llvm::StringRef Bytes, Binary &Into, PrebuiltObject &Object) {
  const auto File =
      llvm::expectedToOptional(object::ELFFile<Format>::create(Bytes));
  return File && ELFReader<Format>(*File).read(Into, Object);
}

bool addObject(llvm::StringRef Bytes, llvm::StringRef Name, Binary &Into) {
  if (!Bytes.starts_with(ELF::ElfMagic))
    return false;
  PrebuiltObject &Object = Into.Record.Objects.emplace_back(Name.str());
  const auto [Class, Order] = object::getElfArchType(Bytes);
  if (Order == ELF::ELFDATA2LSB)
    return Class == ELF::ELFCLASS64
               ? readAs<object::ELF64LE>(Bytes, Into, Object)
               : readAs<object::ELF32LE>(Bytes, Into, Object);
  return Class == ELF::ELFCLASS64
             ? readAs<object::ELF64BE>(Bytes, Into, Object)
             : readAs<object::ELF32BE>(Bytes, Into, Object);
}

std::optional<llvm::MemoryBufferRef>
bytesOf(const object::Archive::Child &Member) {
  const object::Archive &Whole = *Member.getParent();
  // A thin archive only names its members, and to open a pipe would block.
  if (Whole.isThin() &&
      !llvm::sys::fs::is_regular_file(
          llvm::expectedToOptional(Member.getFullName()).value_or("")))
    return std::nullopt;
  const auto Bytes = llvm::expectedToOptional(Member.getMemoryBufferRef());
  // LLVM takes a member's size on trust, even if the archive is cut short.
  if (Bytes && !Whole.isThin() && Bytes->getBufferEnd() > Whole.getData().end())
    return std::nullopt;
  return Bytes;
}

bool addMembers(llvm::MemoryBufferRef Bytes, Binary &Into) {
  const auto Archive = llvm::expectedToOptional(object::Archive::create(Bytes));
  if (!Archive)
    return false;
  bool Whole = true;
  llvm::Error Failure = llvm::Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Failure)) {
    const auto Member = bytesOf(Child);
    Whole = Whole && Member &&
            addObject(Member->getBuffer(), Member->getBufferIdentifier(), Into);
  }
  return !llvm::errorToBool(std::move(Failure)) && Whole;
}

} // namespace

DiskFile readDiskFile(llvm::StringRef Path) {
  const auto File = llvm::MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!File)
    return {};
  const llvm::StringRef Bytes = (*File)->getBuffer();
  Binary Result;
  switch (llvm::identify_magic(Bytes)) {
  case llvm::file_magic::archive:
    Result.Record.Kind = FileKind::Archive;
    return addMembers(**File, Result) ? std::move(Result) : DiskFile();
  case llvm::file_magic::elf_relocatable:
    Result.Record.Kind = FileKind::Object;
    [[fallthrough]];
  case llvm::file_magic::elf_shared_object:
    return addObject(Bytes, "", Result) ? std::move(Result) : DiskFile();
  default:
    // An empty file is a script to ld, but more likely a build's placeholder.
    if (Bytes.empty() || Bytes.size() > LargestPart || Bytes.contains('\0'))
      return {};
    if (auto Text = llvm::expectedToOptional(parseLinkerScript(Bytes)))
      return std::move(*Text);
    return {};
  }
}

} // namespace odrscan
