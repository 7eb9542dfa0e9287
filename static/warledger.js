// Every page works without this file. It adds local times, search boxes and htmx's manners.
"use strict";

const LONG_LIST = 15;

htmx.config.includeIndicatorStyles = false;
htmx.config.allowEval = false;
htmx.config.defaultSettleDelay = 0; // A new form must hear the very first key.
// These replies carry a message for the page.
htmx.config.responseHandling.unshift({ code: "401|409|422", swap: true });

function plainly(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function searchBox(label, onSearch) {
  const box = Object.assign(document.createElement("input"), {
    type: "search",
    className: "search",
    placeholder: "Search",
    ariaLabel: label,
  });
  box.addEventListener("input", () => {
    const words = plainly(box.value).split(/\s+/);
    onSearch((element) => words.every((word) => plainly(element.textContent).includes(word)));
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  return box;
}

function makeSelectSearchable(select) {
  let options = [...select.options];
  const box = searchBox("Search this list", (matches) => {
    const found = options.filter((option) => option.value && matches(option));
    const chosen = found.includes(select.selectedOptions[0]) ? select.value : found[0]?.value;
    select.replaceChildren(options[0], ...found);
    select.value = found.length === options.length - 1 ? select.value : (chosen ?? "");
  });
  select.after(box);
  select.addEventListener("relisted", () => {
    options = [...select.options];
    box.value = "";
  });
}

function optionGroup(label, pairs) {
  const group = Object.assign(document.createElement("optgroup"), { label });
  group.append(...pairs.map(([key, text]) => new Option(text, key)));
  return group;
}

// Heads a field's lists with what goes with another field's choice, such as what a unit holds.
function makeShortlist(field) {
  const { follows, heading, shortlists } = field.dataset;
  const lists = new Map(Object.entries(JSON.parse(shortlists)));
  const { form, options } = field.querySelector("select");
  const labels = new Map([...options].slice(1).map(({ value, text }) => [value, text]));
  let followed = "";
  const relist = () => {
    const name = `[name="${follows}"]`;
    const chosen = [...form.querySelectorAll(`${name}:checked, ${name} :checked`)];
    const keys = chosen.map(({ value }) => value).filter((key) => lists.has(key));
    if (followed === keys.join()) return;
    followed = keys.join();
    const each = keys.map((key) => new Map(lists.get(key)));
    const first = new Map(keys.flatMap((key) => lists.get(key)).filter(([key]) => labels.has(key)));
    const shortlisted = [...first].map(([key, remark]) => {
      const trueOfAll = each.every((list) => list.get(key) === remark);
      return [key, labels.get(key) + (remark && trueOfAll ? ` · ${remark}` : "")];
    });
    const others = [...labels].filter(([key]) => !first.has(key));
    for (const select of field.querySelectorAll("select")) {
      const { value } = select;
      const groups = [optionGroup(heading, shortlisted), optionGroup("Others", others)];
      const shown = first.size ? groups.filter((group) => group.firstChild) : groups[1].children;
      select.replaceChildren(select.options[0], ...shown);
      select.value = value;
      select.dispatchEvent(new Event("relisted"));
    }
  };
  form.addEventListener("input", relist);
  relist();
}

function makeTableSearchable(table) {
  const rows = [...table.tBodies[0].rows];
  const hideOthers = (matches) => rows.forEach((row) => (row.hidden = !matches(row)));
  if (rows.length > LONG_LIST) table.parentNode.before(searchBox("Search the table", hideOthers));
}

// A tick on a branch stands for all that is under it, and a search keeps the way to each match.
function makeTree(tree) {
  const rows = [...tree.querySelectorAll("[data-depth]")].map((element) => ({
    element,
    depth: Number(element.dataset.depth),
    box: element.querySelector("input[type=checkbox]"),
  }));
  const path = [];
  for (const row of rows) {
    path.length = row.depth;
    row.above = [...path];
    path.push(row);
  }
  const cover = () => {
    for (const { box, above } of rows.filter((row) => row.box)) {
      const covered = above.some((row) => row.box?.checked);
      if (covered || box.disabled) box.checked = covered;
      box.disabled = covered;
    }
  };
  const show = (matches) => {
    const found = new Set(rows.filter((row) => matches(row.element)));
    const onTheWay = new Set([...found].flatMap((row) => row.above));
    for (const row of rows) {
      row.element.hidden = !(onTheWay.has(row) || [row, ...row.above].some((r) => found.has(r)));
    }
  };
  tree.addEventListener("input", cover);
  cover();
  const label = tree.dataset.search ?? "Search the units";
  const long = rows.length > LONG_LIST && !tree.closest("[data-within]");
  if (long) tree.before(searchBox(label, show));
  const first = tree.querySelector(":checked")?.closest("label");
  if (first) tree.scrollTop = first.offsetTop - 8;
}

// Offers the parts of what another field has chosen, if it has several. What is ticked stays.
function makeNarrow(fieldset) {
  const whole = document.getElementById(fieldset.dataset.within);
  const labels = [...fieldset.querySelectorAll("[data-home]")];
  const narrow = () => {
    for (const label of labels) {
      label.hidden = label.dataset.home !== whole.value && !label.control.checked;
    }
    const few = labels.filter((label) => !label.hidden).length < 2;
    fieldset.closest(".field").hidden = few && !fieldset.querySelector(":checked");
  };
  whole.form.addEventListener("input", narrow);
  narrow();
}

function makeTickAll(button) {
  button.hidden = false;
  button.addEventListener("click", () => {
    for (const box of button.form.querySelectorAll("[type=checkbox]:enabled")) {
      box.checked = button.dataset.tick === "all";
    }
  });
}

function showLocally(time) {
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

function disable(button) {
  button.disabled = true;
}

function say(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice error" });
  notice.textContent = text;
  document.getElementById("alerts").replaceChildren(notice);
}

htmx.onLoad((part) => {
  part.querySelectorAll("time:not([data-own-zone])").forEach(showLocally);
  if (document.getElementById("watching")) {
    const writes = (button) => button.form?.matches("[method=post]:not(.account)");
    [...part.querySelectorAll("button")].filter(writes).forEach(disable);
  }
  part.querySelectorAll(".branches, .order-of-battle").forEach(makeTree);
  part.querySelectorAll("[data-within]").forEach(makeNarrow);
  part.querySelectorAll("[data-follows]").forEach(makeShortlist);
  part.querySelectorAll("button[data-tick]").forEach(makeTickAll);
  part.querySelectorAll("table.searchable").forEach(makeTableSearchable);
  for (const select of part.querySelectorAll(".field.select select")) {
    if (select.length > LONG_LIST) makeSelectSearchable(select);
  }
});

// A list of choices always has room for one more.
document.addEventListener("change", ({ target }) => {
  const last = target.closest("select")?.closest(":is(.ranked, .quantities) li:last-child");
  if (last && target.value) last.after(last.cloneNode(true));
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".link-to-copy")) target.select();
});

// Signing in again in another tab changes the token, so take it from the cookie each time.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token[1];
});

// htmx misses a button that stands outside its form.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const button = detail.triggeringEvent?.submitter;
  if (button?.name && button.hasAttribute("form")) detail.parameters[button.name] = button.value;
});

function lineBeingEdited() {
  return document.querySelector("#editor [data-line]")?.dataset.line;
}

// The order form sits in the line that it edits, and steps out while the lines are drawn again.
function placeEditor(line) {
  const [editor, home] = ["editor", "editor-home"].map((id) => document.getElementById(id));
  const place = document.getElementById(`line-${line}`) ?? home;
  if (home && editor.parentNode !== place) place.append(editor);
}

let folds = [];
let edited;

// Into the order form or, once it has closed, back to where it was opened from.
function focusOn(editor) {
  const chooser = document.getElementById("chooser");
  if (editor.querySelector("form")) {
    (editor.closest("[data-place]") ?? editor).scrollIntoView(); // Leaves room for the preview.
    const first = editor.querySelector("select, textarea, input:not([type=hidden])");
    (editor.querySelector("[aria-invalid]") ?? first)?.focus();
  } else {
    chooser?.reset();
    (document.getElementById(`edit-${edited}`) ?? chooser?.elements.type)?.focus();
  }
}

document.addEventListener("htmx:beforeSwap", () => {
  folds = [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open }));
  edited = lineBeingEdited();
});
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id === "lines") placeEditor();
});
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
  placeEditor(lineBeingEdited());
  if (detail.target.id === "editor" && detail.elt === detail.target) focusOn(detail.target);
});
document.addEventListener("htmx:sendError", () =>
  say("The server cannot be reached, so that was not saved. Try again."),
);
document.addEventListener("htmx:responseError", () =>
  say("That did not work, and nothing was saved. Reload the page to see how things stand."),
);
