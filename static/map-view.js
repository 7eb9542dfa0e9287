// Pans and zooms the chart by mouse, wheel, keyboard and touch.

const CLICK_SLACK = 5; // Pixels that a click may wander.
const CLOSEST = 320; // Pixels between neighbouring places at the most.
const STEP = 80;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, least, most) => (least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value)));

export function positionOf(element) {
  const { e, f } = element.transform.baseVal.consolidate().matrix;
  return { x: e, y: f };
}

export class View {
  // `k` is the chart's units in one pixel, and `x` and `y` its middle.
  x = 0;
  y = 0;
  k = 1;
  onZoom = () => {};
  // May give a function that takes over a drag, and is told how far it has come in units.
  onGrab = () => null;
  #pointers = new Map();
  #frame = 0;
  #drawnAt = 0;

  constructor(chart) {
    this.chart = chart;
    this.gap = Number(chart.dataset.gap);
    this.bounds = numbers(chart.dataset.bounds);
    chart.classList.add("live");
    const kept = sessionStorage.getItem(location.pathname);
    if (kept) this.set(...numbers(kept));
    else this.fit(numbers(chart.getAttribute("viewBox")));
    this.#listen();
    new ResizeObserver(() => this.set(this.x, this.y, this.k)).observe(chart.parentNode);
  }

  get size() {
    return [this.chart.parentNode.clientWidth, this.chart.parentNode.clientHeight];
  }

  set(x, y, k) {
    const [width, height] = this.size;
    const [left, top, wide, tall] = this.bounds;
    this.k = k = clamp(k, this.gap / CLOSEST, Math.max(wide / width, tall / height));
    this.x = clamp(x, left + (width * k) / 2, left + wide - (width * k) / 2);
    this.y = clamp(y, top + (height * k) / 2, top + tall - (height * k) / 2);
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  fit([left, top, wide, tall]) {
    const [width, height] = this.size;
    this.set(left + wide / 2, top + tall / 2, Math.max(wide / width, tall / height));
  }

  // Brings some points into sight, moving no more than it must, with places at least so far apart.
  reveal(points, apart = 0) {
    const [width, height] = this.size.map((side) => side - STEP);
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const k = Math.max(Math.min(this.k, this.gap / apart), (right - left) / width, (bottom - top) / height);
    const x = clamp(this.x, right - (width * k) / 2, left + (width * k) / 2);
    const y = clamp(this.y, bottom - (height * k) / 2, top + (height * k) / 2);
    const far = Math.hypot(x - this.x, y - this.y) > STEP * k;
    this.set(far ? (left + right) / 2 : x, far ? (top + bottom) / 2 : y, k);
  }

  // Zooms about a point of the screen, or the middle.
  zoom(factor, about) {
    const box = this.chart.getBoundingClientRect();
    const [dx, dy] = about ? [about.x - box.x - box.width / 2, about.y - box.y - box.height / 2] : [0, 0];
    const { x, y, k } = this;
    this.set(x, y, k / factor);
    this.set(x + dx * (k - this.k), y + dy * (k - this.k), this.k);
  }

  pan(dx, dy) {
    this.set(this.x - dx * this.k, this.y - dy * this.k, this.k);
  }

  #draw() {
    this.#frame = 0;
    const { x, y, k, chart } = this;
    const [wide, tall] = this.size.map((side) => side * k);
    chart.setAttribute("viewBox", `${x - wide / 2} ${y - tall / 2} ${wide} ${tall}`);
    sessionStorage.setItem(location.pathname, `${x} ${y} ${k}`);
    if (k === this.#drawnAt) return;
    this.#drawnAt = k;
    chart.style.setProperty("--k", k);
    // Signs and lines grow finer as the places close up.
    chart.style.setProperty("--weight", clamp(0.3 + this.gap / k / 60, 0.4, 1).toFixed(1));
    this.onZoom();
  }

  #press(key) {
    if (key in ARROWS) this.pan(...ARROWS[key].map((way) => -way * STEP));
    else if (key === "+" || key === "=") this.zoom(1.5);
    else if (key === "-") this.zoom(1 / 1.5);
    else if (key === "0") this.fit(numbers(this.chart.dataset.whole));
    else return false;
    return true;
  }

  #listen() {
    const { chart } = this;
    const buttons = document.getElementById("zoom");
    buttons.hidden = false;
    buttons.addEventListener("click", ({ target }) => this.#press(target.closest("button")?.value));
    chart.parentNode.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.#press(event.key)) event.preventDefault();
    });
    chart.addEventListener("wheel", (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
      const turned = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
      this.zoom(Math.exp(-clamp(turned, -200, 200) / 400), event);
    }, { passive: false });
    chart.addEventListener("dragstart", (event) => event.preventDefault());
    chart.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      if (!this.#pointers.size) this.wandered = false;
      const start = { x: event.x, y: event.y };
      this.#pointers.set(event.pointerId, { ...start, start, drag: this.onGrab(event.target) });
    });
    addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    chart.addEventListener("click", (event) => {
      if (!this.wandered) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true });
  }

  #move({ pointerId, x, y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    const [dx, dy] = [x - last.start.x, y - last.start.y];
    this.wandered ||= Boolean(other) || Math.hypot(dx, dy) > CLICK_SLACK;
    if (!this.wandered) return;
    if (other) {
      last.drag = other.drag = null;
      const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.pan((x - last.x) / 2, (y - last.y) / 2);
      this.zoom(apart({ x, y }) / apart(last), { x: (x + other.x) / 2, y: (y + other.y) / 2 });
    } else if (last.drag) last.drag(dx * this.k, dy * this.k);
    else this.pan(x - last.x, y - last.y);
    Object.assign(last, { x, y });
  }
}
