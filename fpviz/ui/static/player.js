// Mounts the player in Streamlit, which calls this again whenever the data changes.

const mounted = new WeakMap();

function mount(parent) {
  const state = { log: [], serial: 0 };
  // Streamlit may merge updates, and drops a trigger as the page changes, so each one
  // carries every request that Python has not yet confirmed.
  const send = (action, value, at) => {
    state.log = [...state.log, [++state.serial, action, value, (state.told = at)]];
    state.report("log", state.log);
  };
  const moved = (at) => {
    // Browsers limit how often the address may change.
    clearTimeout(state.timer);
    if (state.linked) state.timer = setTimeout(() => remember(at), 120);
  };
  const remember = (at) => {
    const url = new URL(location.href);
    url.searchParams.set("step", at);
    history.replaceState(history.state, "", url);
  };
  const player = (state.player = new Player(parent, { send, moved }));

  // Python hears of the step only when the user turns to the rest of the page.
  const report = ({ target, type }) => {
    const left = type === "pointerleave" || !player.root.contains(target);
    if (left && !player.waiting && player.frame.at !== state.told) send("at", "", player.frame.at);
  };
  const options = { signal: player.listening.signal, capture: true };
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, report, options);
  player.root.addEventListener("pointerleave", report, { signal: options.signal });

  // A setting keeps the focus once it is chosen or entered, and would take the player's keys.
  document.addEventListener("keyup", ({ target, key }) => {
    if (key === "Enter" && target.matches(".st-key-settings input:not([role=combobox])")) player.root.focus({ preventScroll: true });
  }, options);
  document.addEventListener("pointerup", ({ target }) => {
    if (!target.closest?.("[role=option]")) return;
    setTimeout(() => document.activeElement.matches(".st-key-settings [role=combobox]") && player.root.focus({ preventScroll: true }), 50);
  }, options);

  const above = new ResizeObserver(() => player.fill());
  document.querySelectorAll(".st-key-top, .st-key-settings, .stMainBlockContainer").forEach((node) => above.observe(node));
  state.unmount = () => {
    clearTimeout(state.timer);
    above.disconnect();
    player.destroy();
    mounted.delete(parent);
  };
  return state;
}

export default function ({ parentElement, data, setStateValue }) {
  if (!mounted.has(parentElement)) mounted.set(parentElement, mount(parentElement));
  const state = mounted.get(parentElement);
  const { player } = state;
  const moved = data.ticket !== state.ticket;
  const reel = data.reel === state.json ? player.reel : JSON.parse(data.reel);
  Object.assign(state, { report: setStateValue, linked: data.linked, ticket: data.ticket, json: data.reel });
  state.serial = Math.max(state.serial, data.serial);
  state.log = state.log.filter(([serial]) => serial > data.serial);
  if (moved) {
    if (!player.waiting) player.pause();
    player.load(reel, (state.told = data.at));
    player.resume();
  } else if (reel !== player.reel) {
    player.load(reel, player.frame.at);
  }
  return state.unmount;
}
