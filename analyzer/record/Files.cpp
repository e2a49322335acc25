#include "analyzer/record/Files.h"

namespace odrscan {

const SourceFile &FileCatalog::describe(clang::OptionalFileEntryRef File) {
  if (!File)
    return NoFile;
  const SourceFile *&Entry = Known[&File->getFileEntry()];
  if (!Entry) {
    std::string Real = realPath("", File->getName());
    Entry = &Storage.emplace_back(SourceFile{
        Real, Top.relative(Real), hashText(Real), Toolchain.contains(Real)});
  }
  return *Entry;
}

const SourceFile &Files::fileOf(clang::FileID File) {
  if (File.isInvalid())
    return Catalog.describe(std::nullopt);
  const SourceFile *&Entry = Known[File];
  if (!Entry)
    Entry = &Catalog.describe(Sources.getFileEntryRefForID(File));
  return *Entry;
}

Place Files::placeOf(clang::SourceLocation At) {
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(At);
  const std::string &Path = fileOf(File).Path;
  if (Path.empty())
    return {};
  return {Path, Sources.getLineNumber(File, Offset),
          Sources.getColumnNumber(File, Offset)};
}

} // namespace odrscan
