// Writes the state into the address bar, with no new entry in the browser's history.

export default function ({ data, setStateValue }) {
  const url = new URL(location.href);
  if (data.code) url.searchParams.set("s", data.code);
  else url.searchParams.delete("s");
  history.replaceState(history.state, "", url);
  if (data.rerun) setStateValue("shown", true);
}
