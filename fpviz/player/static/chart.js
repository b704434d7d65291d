// A small chart: a line for each series, or bars with a numbered pointer for each.

class ChartPane {
  constructor() {
    this.title = el("h2");
    this.plot = el("div", { class: "plot", role: "img" });
    this.axis = el("div", { class: "axis" });
    this.parts = [this.title, this.plot, this.axis];
  }

  show(panel, reel) {
    const [low, high] = panel.x_range;
    const step = 100 / (high - low + (panel.bars ? 1 : 0) || 1);
    const x = (value) => (value - low + (panel.bars ? 0.5 : 0)) * step;
    const y = (value) => (100 * value) / (panel.y_most || 1);
    this.title.replaceChildren(...rich(panel.title, reel));
    this.plot.ariaLabel = panel.summary;
    this.plot.replaceChildren();

    for (const [value, height] of panel.bars ?? []) {
      const style = `left:${x(value)}%;width:${step * panel.bar_width * 0.85}%;height:${y(height)}%`;
      this.plot.append(el("i", { style, title: `${value}: ${height.toLocaleString("en")}` }));
    }
    const spots = [];
    (panel.series ?? []).forEach(([label, points], n) => {
      if (!panel.bars) this.plot.append(this.line(points.map(([a, b]) => `${x(a)},${100 - y(b)}`), n));
      // Pointers that would cover each other stand in a row.
      const [a, b] = points.at(-1);
      let spot = spots.find(({ at }) => Math.abs(at[0] - x(a)) < 8 && Math.abs(at[1] - y(b)) < 26);
      if (!spot) spots.push((spot = { at: [x(a), y(b)], pin: el("span", { style: `left:${x(a)}%;bottom:${y(b)}%` }) }));
      spot.pin.append(el("b", {}, label));
    });
    this.plot.classList.toggle("lines", !panel.bars);
    this.plot.append(...spots.map(({ pin }) => pin));
    const ends = [low.toLocaleString("en"), panel.x_label, high.toLocaleString("en")];
    this.axis.replaceChildren(...ends.map((text) => el("span", {}, text)));
  }

  line(points, n) {
    const holder = el("div");
    const dashes = ["none", "7 4", "2 3", "9 3 2 3"][n];
    holder.innerHTML = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline points="${points.join(" ")}" stroke-dasharray="${dashes}"/></svg>`;
    return holder.firstChild;
  }
}
