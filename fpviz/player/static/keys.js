// The keyboard, and the two keys of a presenter's clicker.

const KEYS = {
  ArrowRight: (player, shift) => (shift ? player.stride(1) : player.step(1)),
  ArrowLeft: (player, shift) => (shift ? player.stride(-1) : player.step(-1)),
  PageDown: (player) => player.step(1),
  PageUp: (player) => player.step(-1),
  ArrowDown: (player) => player.stride(1),
  ArrowUp: (player) => player.stride(-1),
  Home: (player) => player.first(),
  End: (player) => player.last(),
  " ": (player) => player.toggle(),
  f: (player) => player.present(),
  F: (player) => player.present(),
  Escape: (player) => player.present(false),
};

// Whether the focused control needs a key for itself.
function taken({ target, key }) {
  const inside = (selector) => target.closest?.(selector);
  // A menu keeps the focus after a choice, and the lecture must go on.
  if (inside("select")) return !/^(Page|ArrowLeft|ArrowRight)/.test(key);
  if (inside("[role=combobox][aria-expanded=false]")) return /^(ArrowUp|ArrowDown|f|F)$/.test(key);
  if (inside(".order")) return !key.startsWith("Page");
  if (inside("input[type=radio], [role=radiogroup], [role=tablist]")) return !key.startsWith("Page");
  if (inside("input:not([type=range]), textarea, [contenteditable], [role=dialog], [role=listbox], [role=menu], [role=grid]")) return true;
  if (inside(".body:focus-visible")) return key === "ArrowUp" || key === "ArrowDown";
  return key === " " && inside("button, a, summary, [role=button]");
}

function onKey(player, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!Object.hasOwn(KEYS, event.key) || taken(event) || player.root.dataset.still === "true") return;
  if (event.key !== "Escape") {
    event.preventDefault();
    event.stopPropagation();
  }
  KEYS[event.key](player, event.shiftKey);
}
