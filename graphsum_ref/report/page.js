"use strict";
// Text from the documents only ever reaches the page as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const SVG = byId("graph").namespaceURI;
const CENTRE = [0, 0];

let model = data.models[data.first];
let selected = null;

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);
const row = (...cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
const line = ([x1, y1], [x2, y2], attributes) => svg("line", { x1, y1, x2, y2, ...attributes });
const sentence = (i) =>
  html("span", { role: "button", tabindex: 0, "data-sentence": i }, data.sentences[i].text);

// What no choice changes

const spans = data.sentences.map((_, i) => sentence(i));
const circles = data.sentences.map(({ at: [cx, cy], source, text }, i) =>
  svg("circle", { cx, cy, "data-sentence": i }, svg("title", {}, `${source} ${text}`)),
);

function showCluster() {
  byId("edge-note").textContent = data.edgeNote;
  byId("nodes").append(...circles);
  byId("topic-key").hidden = data.topic === null;
  if (data.topic !== null) {
    byId("topic").textContent = `Topic: ${data.topic}`;
    byId("nodes").append(svg("circle", { r: 5, class: "topic" }, svg("title", {}, data.topic)));
  }
  for (const [i, j, kind, width] of data.edges) {
    const ends = [data.sentences[i].at, data.sentences[j].at];
    byId("edges").append(line(...ends, { class: kind, "stroke-width": width }));
  }
  for (const { name, sentences, label } of data.documents) {
    const body = html("p", { dir: "auto" }, ...sentences.flatMap((i) => [spans[i], " "]));
    byId("documents").append(html("h3", { dir: "auto" }, name), body);
    if (!label) continue;
    const place = { x: label.x, y: label.y, "text-anchor": label.side };
    byId("nodes").append(svg("text", place, label.text));
  }
  data.models.forEach(({ name }, value) => {
    const input = html("input", { type: "radio", name: "model", value, autocomplete: "off" });
    input.checked = value === data.first;
    byId("models").append(html("label", {}, input, name));
  });
}

// What the model and the selected sentence change

function showModel() {
  const item = (i) =>
    html("li", { dir: "auto" }, sentence(i), " ", html("small", {}, data.sentences[i].source));
  byId("summary").replaceChildren(...model.summary.map(item));
  byId("facts").textContent = model.facts;
  spans.forEach((span, i) => {
    span.style.setProperty("--shade", `${model.shade[i]}%`);
    span.title = `${data.sentences[i].source}: rank ${model.rank[i]}, score ${model.score[i]}`;
    circles[i].setAttribute("r", model.radius[i]);
  });
  select(selected);
}

function select(i) {
  selected = i;
  const terms = (i === null ? [] : model.terms[i]).map(([value, share, kind, from, words]) => {
    return { value, share, from, kind: data.strings[kind], words: data.strings[words] };
  });
  lightUp(terms);
  document.body.classList.toggle("has-selection", i !== null);
  byId("explanation").hidden = i === null;
  if (i !== null) explain(i, terms);
}

function lightUp(terms) {
  const kindOf = new Map(terms.map(({ from, kind }) => [from, kind]));
  const picked = new Set(model.summary);
  for (const element of document.querySelectorAll("circle[data-sentence], [role=button]")) {
    const i = Number(element.dataset.sentence);
    const names = [kindOf.has(i) ? `lit ${kindOf.get(i)}` : "sentence"];
    if (picked.has(i)) names.push("picked");
    if (i === selected) names.push("selected");
    element.setAttribute("class", names.join(" "));
    if (element.hasAttribute("role")) element.setAttribute("aria-pressed", i === selected);
  }
  const edge = ({ from, kind }) =>
    line(data.sentences[selected].at, from < 0 ? CENTRE : data.sentences[from].at, { class: kind });
  const linked = terms.filter(({ from, kind }) => from >= 0 || kind === "topic");
  byId("lit").replaceChildren(...linked.map(edge));
}

function explain(i, terms) {
  const { source, text } = data.sentences[i];
  const [message, ...lowerings] = model.verdict[i];
  const link = (j) => html("button", { "data-sentence": j }, data.sentences[j].source);
  const origin = ({ from, kind }) =>
    html("span", { class: `key ${kind}`, title: kind }, from < 0 ? kind : link(from));
  const who = (pick) => (pick ? [`Pick ${pick} (`, link(model.picks[pick]), ")"] : ["Later picks"]);
  const lowering = ([pick, by]) => html("p", {}, ...who(pick), ` lowered its merit by ${by}.`);
  const under = ({ name, rank, score, summary }) =>
    row(name, rank[i], score[i], summary.includes(i) ? "yes" : "no");
  byId("explanation-heading").textContent = `${source} scores ${model.score[i]} under ${model.name}`;
  byId("explained").textContent = text;
  byId("verdict").replaceChildren(html("p", {}, data.strings[message]), ...lowerings.map(lowering));
  byId("terms").replaceChildren(...terms.map((t) => row(t.value, `${t.share}%`, origin(t), t.words)));
  byId("comparison").replaceChildren(...data.models.map(under));
  byId("explanation").scrollTop = 0;
}

// Mouse and keyboard

function close() {
  if (selected !== null && byId("explanation").contains(document.activeElement)) {
    spans[selected].focus();
  }
  select(null);
}

document.addEventListener("click", ({ target }) => {
  const clicked = target.closest("[data-sentence]");
  if (!clicked) return;
  const i = Number(clicked.dataset.sentence);
  select(i);
  // A link in the explanation is now gone, so the keyboard goes on from its sentence.
  if (clicked.matches("button")) spans[i].focus();
  else if (clicked.hasAttribute("role")) clicked.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (!event.target.matches("[role=button]") || event.altKey || event.ctrlKey) return;
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" || event.key === " ") event.target.click();
  else if (step) {
    const peers = [...event.target.closest("section").querySelectorAll("[role=button]")];
    const next = peers[peers.indexOf(event.target) + step];
    next?.focus();
    if (selected !== null) next?.click();
  } else return;
  event.preventDefault();
});

byId("close").addEventListener("click", close);
byId("models").addEventListener("change", ({ target }) => {
  model = data.models[target.value];
  showModel();
});

showCluster();
showModel();
