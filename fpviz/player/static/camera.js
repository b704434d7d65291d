// Zoom, pan and fit for one drawing. Scales are screen pixels to a drawing's point.

const LABEL_POINTS = 16;
// Label sizes, as shares of the player's type. A tree that fits only below the smallest
// is shown in part, and the view follows the action.
const SMALLEST_LABEL = 0.66;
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
  watch(svg, bounds, header) {
    if (String(bounds) !== String(this.bounds)) this.chosen = this.corner = null;
    Object.assign(this, { svg, bounds, header });
  }

  get fitting() {
    const [, , width, height] = this.bounds;
    return Math.min(this.size[0] / width, this.size[1] / height, LARGEST_LABEL * this.em);
  }

  // Shows the drawing at `shared` scale if there is one, keeping the box `focus` in view.
  aim(focus, shared) {
    if (!this.size[0] || !this.size[1]) return;
    const [left, top, width, height] = this.bounds;
    const tall = this.size[1] / height; // it is better to follow sideways only
    const following = Math.min(tall < SMALLEST_LABEL * this.em ? Infinity : tall, FOLLOWING_LABEL * this.em);
    this.scale = this.chosen ?? shared ?? (this.fitting < SMALLEST_LABEL * this.em ? following : this.fitting);
    const [w, h] = this.size.map((pixels) => pixels / this.scale);
    const pinned = this.header < w / 2 ? this.header : 0;
    let [x, y] = this.corner ?? [left, top];
    if (focus) {
      const follow = (old, at, reach, room) => (at < old || at + reach > old + room ? at + reach / 2 - room / 2 : old);
      x = follow(x + pinned, focus.x, focus.width + 20, w - pinned) - pinned;
      y = follow(y, focus.y - 20, focus.height + 20, h);
    }
    if (!this.chosen || !this.corner) {
      const within = (at, start, length, room) => Math.max(start, Math.min(at, start + length - room));
      [x, y] = [w >= width ? left - (w - width) / 2 : within(x, left, width, w), within(y, top, height, h)];
    }
    this.corner = [x, y];
    this.svg.setAttribute("viewBox", [x, y, w, h].join(" "));
    // The header table stays at the left while the tree slides under it.
    const slid = pinned && Math.max(0, x - left);
    this.svg.classList.toggle("slid", slid > 0);
    this.svg.style.setProperty("--slid", `${slid}px`);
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
