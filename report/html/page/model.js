// The data that report/html/Summary.cpp and Details.cpp write, and how it is
// unpacked. A unit is a position in Summary.units.

"use strict";

/**
 * @typedef {{file: string, line: number, url: string}} Place
 * @typedef {{name: string, text: string}} Remark
 *
 * @typedef {object} Scan
 * @property {number} checked
 * @property {Remark[]} failed
 * @property {Remark[]} skipped
 * @property {Remark[]} gaps
 * @property {Remark[]} unused
 * @property {string[]} generate
 * @property {boolean} inferred
 * @property {number} filteredOut
 * @property {boolean} baseline
 * @property {string} version
 * @property {string} clang
 */

/**
 * @typedef {object} Finding
 * @property {string} id
 * @property {"new" | "known" | "suppressed" | "fixed" | "unverified"} status
 * @property {"error" | "warning" | "note"} severity
 * @property {string} rule
 * @property {string} entity
 * @property {string} symbol
 * @property {string} message
 * @property {?Place} at
 * @property {string[]} causes "macro SLOTS"
 * @property {number} programs A position in Summary.programLists.
 * @property {string[]} affected
 */

/**
 * @typedef {object} Summary
 * @property {Scan} scan
 * @property {Finding[]} findings Those that have details come first.
 * @property {number} batchSize
 * @property {Record<string, string>} rules A paragraph on each.
 * @property {string[]} units Their sources.
 * @property {string[]} unitNames The same, with the object if a source has several.
 * @property {number[][]} unitLists
 * @property {string[][]} programLists
 */

/**
 * @typedef {{file: string, number: number, text: string, dropped: boolean}} Line
 * @typedef {{line: number, start: number, end: number, label: string}} Span
 * @typedef {{kind: string, name: string, type: string, offset: ?number, bits: number}} Part
 * @typedef {(?number)[]} Row The positions of two things that stand side by side.
 *
 * @typedef {object} Layout
 * @property {number} size
 * @property {string} instance The one that is shown for a template.
 * @property {number} alignment
 * @property {boolean} inRegisters
 * @property {Part[]} parts
 * @property {string[]} slots
 */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {?Place} at
 * @property {boolean} kept
 * @property {boolean} gained
 * @property {number} units A position in Summary.unitLists.
 * @property {?number} witness
 * @property {Line[]} lines
 * @property {Span[]} marks
 * @property {Span[]} values
 * @property {{name: string, value: string, at: ?Place}[]} macros
 * @property {?(?Place)[]} includes A null step is the command's -include.
 * @property {?Layout} layout
 */

/**
 * @typedef {object} Contrast Each list of two has an item for each variant.
 * @property {number[]} variants
 * @property {Span[][]} marks
 * @property {{aspect: string, text: string[], line: number[]}[]} edits
 * @property {number} editsLeftOut
 * @property {Row[]} lines
 * @property {Row[]} parts
 * @property {string[][]} words
 */

/**
 * @typedef {object} Passage
 * @property {string} module
 * @property {boolean} plugin
 * @property {string} archive
 * @property {number} variant
 * @property {"linked" | "kept" | "displaced" | "overridden" | "left-out"} fate
 * @property {number[]} units
 * @property {number} count
 * @property {string} pulledFor
 */

/**
 * @typedef {object} Route
 * @property {string} program
 * @property {string} root
 * @property {boolean} inferred
 * @property {Passage[]} passages
 * @property {string} keptReason
 * @property {boolean} mixed Whether instances of a template keep different variants.
 */

/**
 * @typedef {{text: string, at: ?Place, line: ?Line, words: {unit: number, word: string}[]}} Cause
 *
 * @typedef {object} Details
 * @property {Cause[]} causes
 * @property {?Line} line At the finding's place, unless a variant shows it.
 * @property {string[]} help
 * @property {string[]} notes
 * @property {string} reason
 * @property {?Place} suppressedAt
 * @property {string} suppression
 * @property {string} recheck
 * @property {Variant[]} variants
 * @property {Contrast[]} contrasts
 * @property {Route[]} routes
 */

/** @param {Element} element */
function unpack(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

/** @returns {Promise<Summary>} */
function loadSummary() {
  return unpack(document.getElementsByClassName("summary")[0]);
}

/**
 * @param {Summary} report
 * @param {Finding} finding
 * @returns {Promise<?Details>} Null for a finding that only the baseline has.
 */
async function loadDetails(report, finding) {
  if (finding.status === "fixed" || finding.status === "unverified") return null;
  const position = report.findings.indexOf(finding);
  const batches = document.getElementsByClassName("details");
  const batch = await unpack(batches[Math.floor(position / report.batchSize)]);
  return batch[position % report.batchSize];
}
