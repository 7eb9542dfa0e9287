// Finds room for names and counters at each zoom. What has none shrinks, or waits for a closer look.
import { positionOf } from "./map-view.js";

const RANKS = ["capital", "city", "port", "base", "sea", "town", "field", "none"];
const COUNTER = [27, 22];
const LINE = 13;
const CELL = 48;
const ROOM_FOR_MINOR_NAMES = 42; // Pixels between neighbouring places.

// The boxes that are taken, filed by the cells that they touch.
class Room {
  #cells = new Map();

  *#lists([x, y, width, height]) {
    for (let column = Math.floor((x - width / 2) / CELL); column * CELL <= x + width / 2; column++) {
      for (let row = Math.floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++) {
        const key = column * 65536 + row;
        if (!this.#cells.has(key)) this.#cells.set(key, []);
        yield this.#cells.get(key);
      }
    }
  }

  take(box) {
    for (const list of this.#lists(box)) list.push(box);
  }

  // Takes the first of some offsets from a point at which a box of this size is free.
  find(x, y, [width, height], offsets) {
    const meets = (box, [x2, y2, width2, height2]) =>
      2 * Math.abs(box[0] - x2) < width + width2 && 2 * Math.abs(box[1] - y2) < height + height2;
    return offsets.find(([dx, dy]) => {
      const box = [x + dx, y + dy, width, height];
      const free = [...this.#lists(box)].every((list) => !list.some((other) => meets(box, other)));
      if (free) this.take(box);
      return free;
    });
  }
}

export function labeller(view) {
  const { chart } = view;
  const stacks = [...chart.querySelectorAll(".stacks")].map((element) => ({
    element,
    key: element.dataset.spot,
    row: element.querySelector(".row"),
    size: [COUNTER[0] * element.querySelectorAll(".counter").length, COUNTER[1]],
    worth: [...element.querySelectorAll(".counter")].reduce(
      (sum, counter) => sum + counter.dataset.count * (counter.matches(".ours") ? 1000 : 1), 0),
    ...positionOf(element),
  })).sort((one, other) => other.worth - one.worth);
  const garrison = new Map(stacks.map((stack) => [stack.key, stack.worth]));
  const spots = [...chart.querySelectorAll(".spot")].map((element) => ({
    element,
    key: element.dataset.spot,
    text: element.querySelector("text"),
    size: [element.querySelector("text").getComputedTextLength() + 5, LINE],
    rank: RANKS.findIndex((rank) => element.classList.contains(rank)),
    signed: Boolean(element.querySelector(".sign")),
  })).sort((one, other) => one.rank - other.rank || (garrison.get(other.key) ?? 0) - (garrison.get(one.key) ?? 0));
  const signed = new Set(spots.filter((spot) => spot.signed).map((spot) => spot.key));
  const shown = (layer) => document.getElementById(`show-${layer}`)?.checked !== false;

  function name(room, spot, allowed) {
    const [across, up] = [spot.size[0] / 2 + 6, LINE / 2 + 6];
    const around = [[0, -up], [across, 0], [-across, 0], [0, up], [across - 2, -up + 2], [2 - across, -up + 2]];
    const offsets = spot.signed ? around : [[0, 0], [0, -18], [0, 18]];
    const found = allowed && room.find(spot.x / view.k, spot.y / view.k, spot.size, offsets);
    const [dx, dy] = found || offsets[0];
    spot.element.classList.toggle("crowded", !found);
    spot.text.setAttribute("x", dx);
    spot.text.setAttribute("y", dy + 4);
  }

  function stand(room, stack) {
    const [across, up] = [stack.size[0] / 2 + 6, COUNTER[1] / 2 + 6];
    const around = [[0, up], [across, 0], [-across, 0], [0, -up], [across, up - 4], [-across, up - 4]];
    const offsets = signed.has(stack.key) ? around : [[0, 0], ...around];
    const found = room.find(stack.x / view.k, stack.y / view.k, stack.size, offsets);
    stack.element.classList.toggle("crowded", !found);
    stack.row.setAttribute("transform", found ? `translate(${found})` : "translate(0 6) scale(.33)");
  }

  return () => {
    const room = new Room();
    const apart = view.gap / view.k;
    const marked = new Set([...chart.querySelectorAll(".picked, .goal")].map((mark) => mark.dataset.spot));
    const picked = new Set([...chart.querySelectorAll(".picked")].map((mark) => mark.dataset.spot));
    for (const spot of spots) {
      Object.assign(spot, positionOf(spot.element));
      // From far off, names and counters may cover the places, or there would be room for none.
      if (spot.signed && apart > 16) room.take([spot.x / view.k, spot.y / view.k, 9, 9]);
    }
    for (const battle of shown("battles") ? chart.querySelectorAll(".battle") : []) {
      const { x, y } = positionOf(battle);
      room.take([x / view.k + 15, y / view.k - 15, 20, 20]);
    }
    const first = (spot) => picked.has(spot.key) || spot.rank === 0;
    const armies = shown("forces") ? stacks : [];
    for (const stack of armies) if (picked.has(stack.key)) stand(room, stack);
    for (const spot of spots) if (first(spot)) name(room, spot, shown("names"));
    for (const stack of armies) if (!picked.has(stack.key)) stand(room, stack);
    for (const spot of spots.filter((spot) => !first(spot))) {
      const minor = spot.rank >= RANKS.indexOf("field") && !marked.has(spot.key);
      name(room, spot, !minor || apart > ROOM_FOR_MINOR_NAMES);
    }
  };
}
