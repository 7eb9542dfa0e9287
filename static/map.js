// The map's page works without this file, as links and forms. It keeps the chart in place meanwhile.
import { labeller } from "./map-labels.js";
import { positionOf, View } from "./map-view.js";

const FINGER = 36; // Pixels across a province that is to be tapped.
const chart = document.getElementById("chart");
const panel = document.getElementById("panel");
const layers = document.getElementById("layers");
const view = new View(chart);
const relabel = (view.onZoom = labeller(view));
const turn = new URLSearchParams(location.search).get("turn");

const about = (scope, selector, spot) => scope.querySelector(`${selector}[data-spot="${CSS.escape(spot)}"]`);
const address = (choice) => `?${new URLSearchParams({ ...(turn && { turn }), ...choice })}`;
const choose = (href) => htmx.ajax("GET", href, { source: panel, target: panel });
const plainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

function showChosen() {
  const points = [...chart.querySelectorAll(".picked")].map(positionOf);
  if (points.length) {
    view.reveal(points, chart.querySelector(".goal .area") ? FINGER : 0);
    panel.scrollIntoView({ block: "nearest" });
  }
  relabel();
}

// Where there is only one way to go, the click gives the order.
function go(goal) {
  const options = about(panel, "li", goal.dataset.spot)?.querySelectorAll("button, .button");
  if (options?.length === 1 && options[0].matches("button")) options[0].click();
  else choose(goal.getAttribute("href"));
}

chart.addEventListener("click", (event) => {
  if (!plainClick(event)) return;
  event.preventDefault();
  const { spot, link } = event.target.closest("[data-spot], [data-link]")?.dataset ?? {};
  // A counter that lies on top of others stands for them all.
  const anchor = event.target.closest('[data-room]:not([data-room="all"])') ? null : event.target.closest("a");
  const goal = spot && !event.target.closest(".ours") && about(chart, ".goal", spot);
  if (goal) go(goal);
  else choose(anchor?.getAttribute("href") ?? address(spot ? { spot } : link ? { link } : {}));
});

panel.addEventListener("click", (event) => {
  const anchor = event.target.closest('a[href^="?"]');
  if (!(anchor && plainClick(event))) return;
  event.preventDefault();
  choose(anchor.getAttribute("href"));
});

for (const type of ["pointerover", "focusin"]) {
  panel.addEventListener(type, ({ target }) => {
    const spot = target.closest("li")?.dataset.spot;
    for (const goal of chart.querySelectorAll(".goal")) goal.classList.toggle("lit", goal.dataset.spot === spot);
    if (spot && type === "focusin") view.reveal([positionOf(about(chart, ".spot", spot))]);
  });
}

addEventListener("keydown", ({ key }) => key === "Escape" && panel.querySelector(".close")?.click());

let fromPanel = false;
panel.addEventListener("htmx:beforeSwap", () => (fromPanel = panel.contains(document.activeElement)));
panel.addEventListener("htmx:afterSettle", () => {
  panel.scrollTop = 0;
  if (fromPanel) panel.focus({ preventScroll: true });
  showChosen();
});

for (const box of layers.elements) box.checked = !localStorage.getItem(`not-${box.id}`);
layers.addEventListener("change", ({ target }) => {
  localStorage.setItem(`not-${target.id}`, target.checked ? "" : "yes");
  relabel();
});
showChosen();
