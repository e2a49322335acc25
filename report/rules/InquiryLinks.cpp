#include "report/rules/Inquiry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {

using llvm::formatv;
using llvm::sys::path::filename;

Answer Inquiry::askDriver() const {
  const Link *Command = Holder.Command;
  const bool FromRuntime =
      Symbol.starts_with("__cxa_") || Symbol.starts_with("__gxx_") ||
      Symbol.starts_with("_ZTVN10__cxxabiv1") || Symbol == "__dynamic_cast" ||
      isAllocationFunction(Symbol) ||
      (Parts.Mangled && (Symbol.starts_with("_ZSt") ||
                         (Parts.Scope + "::").starts_with("std::") ||
                         (Record != nullptr && Record->DeclaredByToolchain)));
  auto IsRuntime = [](const LinkInput &Input) {
    return filename(Input.Path).starts_with("libstdc++") ||
           filename(Input.Path).starts_with("libc++");
  };
  if (Command == nullptr || Command->CXXDriver || !FromRuntime ||
      llvm::any_of(Command->Inputs, IsRuntime))
    return std::nullopt;
  return Explanation{
      .Note = "it belongs to the C++ runtime library",
      .Help = formatv("link '{0}' with the C++ driver", Whole.nameOf(In)),
      .Fault = "driver " + Command->Driver,
      .Behind = Cause{"driver", Command->Driver,
                      formatv("'{0}' is linked by {1}, which does not add "
                              "the C++ runtime library",
                              Whole.nameOf(In), Command->Driver)}};
}

Answer Inquiry::askLibraries() const {
  if (!Name)
    return std::nullopt;
  for (const Offer &Each : Whole.Offers[*Name]) {
    const InputFile &File = Whole.Files[Each.File];
    const bool IsInput = llvm::is_contained(Holder.Inputs, Each.File);
    if (!IsInput && !llvm::is_contained(Loaded, File.Shared))
      continue;
    if (File.Shared != NoID &&
        Missing.Reference->Visible != Visibility::Default)
      return found(Each.Definer,
                   formatv("the reference is hidden, so {0} cannot satisfy it",
                           filename(File.Path)),
                   "declare it with default visibility", "hidden");
    return IsInput ? passedOver(Each) : indirect(Each);
  }
  return std::nullopt;
}

Answer Inquiry::askPrivate() const {
  for (const Mention *Definer : definers())
    for (const Placement At : Whole.Placements[Definer->Object])
      if (Holder.Command != nullptr && isAtHand(At))
        return notExported(*Definer, At.In);
  return std::nullopt;
}

Answer Inquiry::askElsewhere() const {
  for (const Mention *Definer : definers()) {
    if (Definer->Is == Claim::Merged || Symbol == "main")
      continue;
    std::string File = Whole.Names.Objects[Definer->Object].Name;
    for (const Offer &Each : Whole.Offers[*Name])
      if (Each.Definer == Definer)
        File = Whole.Files[Each.File].Path;
    Explanation Result = found(
        Definer,
        formatv("{0} defines it, but the link does not take that in", File),
        formatv("add {0} to the link of '{1}'", File, Whole.nameOf(In)),
        "unlinked " + File);
    Result.IsNear = false;
    return Result;
  }
  return std::nullopt;
}

Explanation Inquiry::passedOver(const Offer &Early) const {
  const InputFile &File = Whole.Files[Early.File];
  const llvm::StringRef Library = filename(File.Path);
  const bool IsArchive = File.Kind == FileKind::Archive;
  return found(
      Early.Definer,
      formatv("{0} defines it, but comes before the reference in the link, "
              "and {1}",
              Library,
              IsArchive ? "the linker does not go back to an archive"
                        : "--as-needed drops it there"),
      formatv("move {0} after its users{1}", Library,
              IsArchive ? ", or put them between --start-group and "
                          "--end-group"
                        : ""),
      "order " + File.Path);
}

Explanation Inquiry::indirect(const Offer &Far) const {
  const llvm::StringRef Library = filename(Whole.Files[Far.File].Path);
  return found(
      Far.Definer,
      formatv("{0} defines it, but only another library links that", Library),
      formatv("add {0} to the link of '{1}'", Library, Whole.nameOf(In)),
      "unlinked " + Whole.Files[Far.File].Path);
}

Explanation Inquiry::notExported(const Mention &Definer, ModuleID Owner) const {
  const bool Hidden = Definer.Visible == Visibility::Hidden;
  return found(&Definer,
               formatv("{0} defines it, but {1}", Whole.nameOf(Owner),
                       Hidden ? "with hidden visibility"
                              : "its link does not export it"),
               Hidden ? "give it default visibility"
                      : "export it: see the version script and "
                        "--exclude-libs",
               "");
}

} // namespace odrscan::linking
