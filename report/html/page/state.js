// All that the page shows is decided by the fragment of its URL, so that any
// view can be linked to: #q=ring&rule=type-mismatch&finding=5d41402abc4b2a76.

/** @typedef {Record<string, string>} Changes An empty value removes its key. */

/** @param {string} key */
function stateOf(key) {
  return new URLSearchParams(location.hash.slice(1)).get(key) ?? "";
}

/** @param {Changes} changes */
function linkTo(changes) {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") state.delete(key);
    else state.set(key, value);
  }
  return `#${state}`;
}

/**
 * @param {string} id Empty for the overview.
 * @param {Changes} changes
 */
function linkToFinding(id, changes = {}) {
  return linkTo({ finding: id, left: "", right: "", route: "", ...changes });
}

/**
 * Changes the state without a further entry in the browser's history.
 * @param {Changes} changes
 */
function changeState(changes) {
  location.replace(linkTo(changes));
}
