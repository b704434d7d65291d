// Writes the state into the address bar, with no new entry in the browser's history.

export default function ({ data, setStateValue }) {
  const url = new URL(location.href);
  if (data.code) url.searchParams.set("s", data.code);
  else url.searchParams.delete("s");
  history.replaceState(history.state, "", url);
  if (data.rerun) setStateValue("shown", true);
}

// Streamlit loses a box's new text if the page changes in the same instant, as on a trackpad's tap.
let left = 0;
document.addEventListener("focusout", ({ target }) => target.matches("input, textarea") && (left = performance.now()));
document.addEventListener("click", (event) => {
  const link = event.target.closest?.("[data-testid=stPageLink] a");
  if (!link || performance.now() - left > 100) return;
  event.preventDefault();
  event.stopPropagation();
  setTimeout(() => link.click(), 150);
}, true);
