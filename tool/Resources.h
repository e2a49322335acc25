//===--- Resources.h - How many parses this machine can take ----*- C++ -*-===//
// A container sees all of its host's cores and memory, and may use far less.
// Its limits stand in its control groups, of version 1 or 2, or in a group
// above.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_RESOURCES_H
#define ODRSCAN_TOOL_RESOURCES_H

namespace odrscan {

/// The cores that the process may use, and no more than one for each gigabyte.
unsigned defaultJobs();

} // namespace odrscan

#endif
