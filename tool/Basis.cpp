#include "tool/Basis.h"
#include "index/Codec.h"

namespace odrscan {

Hash basisOf(Hash Parser, const Snapshot &Index, const StoredScan &Stored,
             const std::vector<Hash> &ParseIDs) {
  Hash Key = combine(Parser, hashText(encode(std::tie(ParseIDs, Stored.Aliases,
                                                      Index.Links))));
  // Whether a unit was reused is nothing to the rules.
  for (const Unit &Each : Index.Units)
    Key = combine(Key, hashText(encode(Unit::fields(Each))),
                  hashText(Each.Missing));
  return Key;
}

} // namespace odrscan
