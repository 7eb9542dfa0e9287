// Finds room for names and counters at each zoom. What has none shrinks, or waits for a closer look.
import { positionOf } from "./map-view.js";

const RANKS = ["capital", "city", "port", "base", "sea", "town", "field", "none"];
const COUNTER = [27, 22];
const LINE = 13;
const CELL = 48;
// In pixels between neighbouring places.
const FAR = 16;
const ROOM_FOR_MINOR_NAMES = 42;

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
  find(x, y, [width, height], offsets, shunned = []) {
    const meets = (box, [x2, y2, width2, height2]) =>
      2 * Math.abs(box[0] - x2) < width + width2 && 2 * Math.abs(box[1] - y2) < height + height2;
    return offsets.find(([dx, dy]) => {
      const box = [x + dx, y + dy, width, height];
      const free = [...this.#lists(box), shunned].every((list) => !list.some((other) => meets(box, other)));
      if (free) this.take(box);
      return free;
    });
  }
}

// Where a box of some size may lie about a point, the best first.
function around([width, height], below) {
  const [across, up] = [width / 2 + 7, (height / 2 + 7.5) * (below ? 1 : -1)];
  const slanted = [1, -1].flatMap((y) => [1, -1].map((x) => [x * (across - 3), y * up]));
  return [[0, up], [across, 0], [-across, 0], [0, -up], ...slanted];
}

export function labeller(view) {
  const { chart } = view;
  const stacks = new Map([...chart.querySelectorAll(".stacks")].map((element) => [element.dataset.spot, element]));
  const spots = [...chart.querySelectorAll(".spot")].map((element) => {
    const [key, text] = [element.dataset.spot, element.querySelector("text")];
    const counters = [...(stacks.get(key)?.querySelectorAll(".counter") ?? [])];
    return {
      element,
      key,
      text,
      counters: counters.length,
      troops: counters.some((one) => !one.matches(".factory")),
      worth: counters.reduce((sum, one) => sum + one.dataset.count * (one.matches(".ours") ? 1000 : 1), 0),
      size: [text.getComputedTextLength() + 5, LINE],
      rank: RANKS.findIndex((rank) => element.classList.contains(rank)),
      signed: Boolean(element.querySelector(".sign")),
      flagged: Boolean(element.querySelector(".alert")),
    };
  });
  spots.sort((one, other) => !other.rank - !one.rank || other.troops - one.troops || other.worth - one.worth || one.rank - other.rank);
  const shown = (layer) => document.getElementById(`show-${layer}`)?.checked !== false;
  const pixels = (element) => Object.values(positionOf(element)).map((units) => units / view.k);

  // A counter must not stray into the next province, even if it then covers its own town.
  const centred = (spot, apart) => !spot.signed || (chart.matches(".outlined") && apart < 2 * COUNTER[0]);

  function name(room, spot, allowed, shunned) {
    const offsets = [...(spot.signed ? around(spot.size) : [[0, -12]]), [0, -18], [0, 19]];
    const found = allowed && room.find(...spot.at, spot.size, offsets, shunned);
    const [dx, dy] = found || offsets[0];
    spot.element.classList.toggle("crowded", !found);
    spot.text.setAttribute("x", dx);
    spot.text.setAttribute("y", dy + 4);
  }

  // Side by side if there is room, or else the first counter on top of the rest, or else a pip.
  function stand(room, spot, apart) {
    const stack = stacks.get(spot.key);
    const place = (count) => {
      if (!spot.troops && apart < ROOM_FOR_MINOR_NAMES) return undefined; // Factories give way to names.
      const size = [COUNTER[0] * count, COUNTER[1]];
      const offsets = centred(spot, apart) ? [[0, 0], [0, 5], [0, -5], [5, 0], [-5, 0]] : around(size, true);
      return room.find(...spot.at, size, offsets.slice(0, apart > FAR ? undefined : 1));
    };
    const spread = (spot.counters === 1 || apart > COUNTER[0] * (1 + spot.counters / 3)) && place(spot.counters);
    const found = spread || place(1);
    const [dx, dy] = found ?? [0, 0];
    const first = spread ? 0 : (COUNTER[0] * (spot.counters - 1)) / 2;
    stack.dataset.room = spread ? "all" : found ? "one" : room.find(...spot.at, [4, 4], [[0, 7]]) ? "pip" : "none";
    const transform = found ? `translate(${dx + first} ${dy})` : `translate(0 8) scale(.4) translate(${first})`;
    stack.querySelector(".row").setAttribute("transform", transform);
  }

  return () => {
    const room = new Room();
    const apart = view.gap / view.k;
    const picked = new Set([...chart.querySelectorAll(".picked")].map((mark) => mark.dataset.spot));
    for (const spot of spots) {
      const [x, y] = (spot.at = pixels(spot.element));
      // From far off, names and counters may cover the places, or there would be room for none.
      const covered = spot.counters && shown("forces") && centred(spot, apart);
      if (spot.signed && !covered && apart > FAR) room.take([x, y, 9, 9]);
      if (spot.flagged) room.take([x - 11, y - 10, 12, 11]);
    }
    const fought = []; // A counter may cover the mark of a battle that is over.
    for (const battle of shown("battles") ? chart.querySelectorAll(".battle") : []) {
      const [x, y] = pixels(battle);
      if (battle.matches(".over")) fought.push([x + 15, y - 15, 14, 14]);
      else room.take([x + 15, y - 15, 20, 20]);
    }
    for (const shaft of shown("plans") ? chart.querySelectorAll(".plan .shaft") : []) {
      const { x, y } = shaft.getPointAtLength(shaft.getTotalLength() - 15 * view.k);
      if (apart > FAR) room.take([x / view.k, y / view.k, 10, 10]);
    }
    const later = [];
    for (const spot of spots.toSorted((one, other) => picked.has(other.key) - picked.has(one.key))) {
      const minor = spot.rank >= RANKS.indexOf("field");
      const label = () => name(room, spot, picked.has(spot.key) || !minor || apart > ROOM_FOR_MINOR_NAMES, fought);
      if (spot.counters && shown("forces")) stand(room, spot, apart);
      if (!shown("names")) continue;
      if (picked.has(spot.key) || !spot.rank || (!minor && apart > 2 * COUNTER[0])) label();
      else later.push([spot.rank, label]);
    }
    for (const [, label] of later.sort(([one], [other]) => one - other)) label();
  };
}
