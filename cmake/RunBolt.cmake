# Profiles Executable on a scan of odrscan's own folder index/, and replaces it
# with what BOLT makes of that. If a step fails, as it does for lack of memory,
# the executable stays as it was linked.

# Runs a command in Scratch, unless an earlier one has failed.
function(odrscan_step)
  if(NOT Failure)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${Scratch}"
      RESULT_VARIABLE Status OUTPUT_QUIET ERROR_VARIABLE Errors)
    if(NOT Status EQUAL 0)
      set(Failure "${ARGV0}: ${Status}\n${Errors}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

if(NOT EXISTS "${Commands}")
  message(WARNING "Scans will be slower, because BOLT has no ${Commands} to profile a scan of.")
  return()
endif()

file(READ "${Commands}" Entries)
string(JSON Count LENGTH "${Entries}")
math(EXPR Last "${Count} - 1")
set(Training "[]")
foreach(Index RANGE 0 ${Last} 1)
  string(JSON Entry GET "${Entries}" ${Index})
  if(Entry MATCHES "odrscan_index\\.dir")
    string(JSON Training SET "${Training}" ${Count} "${Entry}")
  endif()
endforeach()
file(REMOVE_RECURSE "${Scratch}")
file(WRITE "${Scratch}/compile_commands.json" "${Training}")

# Counting in code that a scan hardly runs would only cost BOLT memory.
string(JOIN "|" Cold
  OpenMP OMP OpenACC SemaObjC HLSL clang6interp clang6driver CompilerInvocation
  "AST(Stmt|Decl)?(Reader|Writer)" Dumper StmtPrinter "TreeTransformI[^N]"
  llvm6object llvm2cl llvm4yaml itanium_demangle sqlite 3CLI)

odrscan_step("${Bolt}" "${Executable}" -o counting --instrument
  --instrumentation-file=profile "--skip-funcs=.*(${Cold}).*")
odrscan_step(./counting check --root "${Sources}" --fail-on never)
odrscan_step("${Bolt}" "${Executable}" -o arranged --data=profile --lite
  --reorder-blocks=ext-tsp --reorder-functions=cdsort --indirect-call-promotion=calls
  --split-functions --split-all-cold --split-eh)

if(Failure)
  message(WARNING "Scans will be slower, because BOLT did not finish.\n${Failure}")
else()
  file(RENAME "${Scratch}/arranged" "${Executable}")
endif()
file(REMOVE_RECURSE "${Scratch}")
