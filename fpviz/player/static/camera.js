// Zoom, pan and fit for one drawing. Scales are screen pixels to a drawing's point.

const LABEL_POINTS = 16;
// Label sizes, as shares of the player's type. A tree that fits only below the smallest
// is shown in part, and the view follows the action.
const SMALLEST_LABEL = 0.68;
const FOLLOWING_LABEL = 0.875;
const LARGEST_LABEL = 1.65;

class Camera {
  constructor(view, moved) {
    this.view = view;
    this.size = [0, 0];
    this.observer = new ResizeObserver(([entry]) => {
      this.size = [entry.contentRect.width, entry.contentRect.height];
      this.em = parseFloat(getComputedStyle(view).fontSize) / LABEL_POINTS;
      moved();
    });
    this.observer.observe(view);
    view.addEventListener("wheel", (event) => {
      event.preventDefault();
      const box = view.getBoundingClientRect();
      this.zoom(Math.exp(-event.deltaY / 500), event.clientX - box.left, event.clientY - box.top);
    }, { passive: false });
    view.onpointermove = (event) => {
      if (!(event.buttons & 1) || event.target.closest("[role=button]")) return;
      view.setPointerCapture(event.pointerId);
      this.pan(-event.movementX, -event.movementY);
    };
  }

  // A new drawing forgets the user's zoom. The same one in another reel keeps it.
  watch(svg, bounds) {
    if (String(bounds) !== String(this.bounds)) this.chosen = this.corner = null;
    Object.assign(this, { svg, bounds });
  }

  get fitting() {
    const [, , width, height] = this.bounds;
    return Math.min(this.size[0] / width, this.size[1] / height, LARGEST_LABEL * this.em);
  }

  // Shows the drawing at `shared` scale if there is one, keeping the box `focus` in view.
  aim(focus, shared) {
    if (!this.size[0] || !this.size[1]) return;
    const [left, top, width, height] = this.bounds;
    this.scale = this.chosen ?? shared ?? (this.fitting < SMALLEST_LABEL * this.em ? FOLLOWING_LABEL * this.em : this.fitting);
    const [w, h] = this.size.map((pixels) => pixels / this.scale);
    if (!this.chosen || !this.corner) {
      const within = (old, start, length, room) => Math.max(start, Math.min(old ?? start, start + length - room));
      const x = w >= width ? left - (w - width) / 2 : within(this.corner?.[0], left, width, w);
      this.corner = [x, within(this.corner?.[1], top, height, h)];
    }
    if (focus) {
      const follow = (old, at, reach, room) =>
        at < old || at + reach > old + room ? at + reach / 2 - room / 2 : old;
      const [x, y] = this.corner;
      this.corner = [follow(x, focus.x, focus.width, w), follow(y, focus.y, focus.height, h)];
      if (!this.chosen) return this.aim(null, shared);
    }
    this.svg.setAttribute("viewBox", [...this.corner, w, h].join(" "));
    this.view.parentNode.classList.toggle("cropped", width > w + 1 || height > h + 1);
  }

  zoom(factor, x = this.size[0] / 2, y = this.size[1] / 2) {
    this.chosen = Math.max(this.fitting / 2, Math.min(this.scale * factor, 6));
    const shift = 1 / this.scale - 1 / this.chosen;
    this.corner = [this.corner[0] + x * shift, this.corner[1] + y * shift];
    this.aim();
  }

  pan(dx, dy) {
    this.chosen = this.scale;
    this.corner = [this.corner[0] + dx / this.scale, this.corner[1] + dy / this.scale];
    this.aim();
  }

  fit() {
    this.chosen = this.fitting < SMALLEST_LABEL * this.em ? this.fitting : null;
    this.corner = null;
    this.aim();
  }
}
