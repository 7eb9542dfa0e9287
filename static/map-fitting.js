// Dragging places and the picture. It only fills in the form, which can also be typed in.
import { labeller } from "./map-labels.js";
import { positionOf, View } from "./map-view.js";

const chart = document.getElementById("chart");
const form = document.getElementById("fit");
const picture = document.getElementById("picture");
const modes = document.getElementById("dragging");
const view = new View(chart);
const relabel = (view.onZoom = labeller(view));
const spots = new Map([...chart.querySelectorAll(".spot")].map((spot) => [spot.dataset.spot, spot]));
const origins = new Map([...spots].map(([key, spot]) => [key, positionOf(spot)]));

const RADIAN = 180 / Math.PI;
const scale = Number(chart.dataset.scale);
const mercator = "geographic" in chart.dataset;
const toX = (east) => east * scale;
const toY = (north) => -scale * (mercator ? Math.asinh(Math.tan(north / RADIAN)) * RADIAN : north);
const toEast = (x) => (x / scale).toFixed(4);
const toNorth = (y) => (mercator ? Math.atan(Math.sinh(-y / scale / RADIAN)) * RADIAN : -y / scale).toFixed(4);
const place = (element, x, y) => element.setAttribute("transform", `translate(${x} ${y})`);

function edges() {
  const { west, east, north, south } = form.elements;
  return { west: toX(west.value), east: toX(east.value), north: toY(north.value), south: toY(south.value) };
}

function drawPicture() {
  const at = edges();
  const box = { x: at.west, y: at.north, width: at.east - at.west, height: at.south - at.north };
  if (!(box.width > 0 && box.height > 0)) return;
  for (const [name, value] of Object.entries(box)) picture.setAttribute(name, value);
  for (const corner of chart.querySelectorAll(".corner")) {
    const [row, column] = corner.dataset.edges.split(" ");
    place(corner, at[column], at[row]);
  }
}

function drawPlaces() {
  const moved = [...form.querySelectorAll('[name^="at:"]')].filter(({ name }) => spots.has(name.slice(3)));
  const trails = moved.map(({ name, value }) => {
    const [east, north] = value.split(" ");
    const { x, y } = origins.get(name.slice(3));
    place(spots.get(name.slice(3)), toX(east), toY(north));
    return `M${x} ${y} ${toX(east)} ${toY(north)}`;
  });
  document.getElementById("trails").setAttribute("d", trails.join(""));
  relabel();
}

function warn() {
  document.getElementById("unsaved").textContent = "Not saved yet.";
}

function dragPlace(spot) {
  const { x, y } = positionOf(spot);
  const name = `at:${spot.dataset.spot}`;
  return (dx, dy) => {
    const field = form.elements[name] ?? Object.assign(document.createElement("input"), { type: "hidden", name });
    form.append(Object.assign(field, { value: `${toEast(x + dx)} ${toNorth(y + dy)}` }));
    drawPlaces();
    warn();
  };
}

function dragEdges(names) {
  const at = edges();
  return (dx, dy) => {
    for (const name of names) {
      form.elements[name].value = ["west", "east"].includes(name) ? toEast(at[name] + dx) : toNorth(at[name] + dy);
    }
    drawPicture();
    warn();
  };
}

view.onGrab = (target) => {
  const [spot, corner] = [target.closest(".spot"), target.closest(".corner")];
  if (!chart.matches(".aligning")) return spot && dragPlace(spot);
  if (corner) return dragEdges(corner.dataset.edges.split(" "));
  return target === picture ? dragEdges(["west", "east", "north", "south"]) : null;
};

chart.addEventListener("click", (event) => event.preventDefault());
modes.hidden = false;
modes.addEventListener("change", ({ target }) => chart.classList.toggle("aligning", target.value === "picture"));
if (picture) {
  form.addEventListener("input", drawPicture);
  drawPicture();
}
drawPlaces();
