// Builds the page's parts. Words only ever become text nodes, so a name is never markup.

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const text = (words, className = "") => element("p", { className }, words);
const line = (...parts) => element("div", { className: "line" }, ...parts);
const figure = (words, points) => line(text(words), element("b", {}, String(points)));
export const button = (words, onclick) => element("button", { onclick }, words);

function tile(face, colour, setup, onclick) {
  const made = element("button", { className: "tile", ariaLabel: setup.faces[face] ?? face, onclick });
  const art = face === "C" ? `start-${colour ?? "plain"}` : face.slice(0, 2);
  if (face !== ".") made.style.backgroundImage = `url(art/${art}.png)`;
  const giants = face.length - 2;
  if (giants > 0) made.append(element("img", { src: "art/icons/96/giant.png", alt: "" }));
  if (giants > 1) made.append(element("span", {}, String(giants)));
  return made;
}

export function welcome(setup) {
  return element(
    "section",
    {},
    element("h2", {}, "Photograph the table"),
    text("From above, get the whole table, or one kingdom at a time."),
    ...setup.rules.map((rule) => text(rule, "hint")),
    text("The photo goes to the computer that shows the code, and nowhere else.", "hint"),
  );
}

// Some squares and their neighbours, cut from the straightened photo.
function closeUp({ rows, photo, margin }, squares) {
  const [down, across] = [rows.length, rows[0].length].map((cells, axis) => {
    const lines = squares.map((square) => square[axis]);
    const [first, whole] = [Math.min(...lines) - 1, cells + 2 * margin];
    const shown = Math.max(...lines) + 2 - first;
    return { shown, size: (100 * whole) / shown, place: (100 * (first + margin)) / (whole - shown) };
  });
  const made = element("div", { className: "close-up", role: "img", ariaLabel: "The photo" });
  made.style.backgroundImage = `url(${photo})`;
  made.style.backgroundSize = `${across.size}% ${down.size}%`;
  made.style.backgroundPosition = `${across.place}% ${down.place}%`;
  made.style.setProperty("--rows", down.shown);
  made.style.setProperty("--columns", across.shown);
  return made;
}

export function strayQuestion(kingdom, actions) {
  const stray = kingdom.strays[0];
  const answer = (words, belongs) => button(words, () => actions.rule(kingdom, stray, belongs));
  return element(
    "section",
    {},
    element("h2", {}, stray.question),
    closeUp(kingdom, stray.squares),
    text("If it does, it counts on the marked squares.", "hint"),
    answer("Yes, count it", true),
    answer("No, leave it out", false),
  );
}

export function question(kingdom, left, setup, actions) {
  const doubt = kingdom.doubts[0];
  const offer = (face) => {
    const picture = tile(face, kingdom.colour, setup, () => actions.answer(kingdom, doubt, face));
    return element("div", {}, picture, picture.ariaLabel);
  };
  return element(
    "section",
    {},
    element("h2", {}, "What is on the marked square?"),
    closeUp(kingdom, [doubt.square]),
    doubt.choices && text(`${left} to check. ${doubt.reason || "The likeliest comes first."}`, "hint"),
    element("div", { className: "choices" }, ...(doubt.choices ?? Object.keys(setup.faces)).map(offer)),
    doubt.choices && button("Something else", () => actions.change(() => (doubt.choices = null))),
  );
}

export function results(kingdoms, result, setup, actions) {
  const seats = kingdoms.map((kingdom, at) => [kingdom, result?.kingdoms[at]]);
  if (!result) return seats.map((seat) => sheet(...seat, setup, actions));
  seats.sort((first, second) => first[1].place - second[1].place);
  const standings = seats.map(([, standing]) => standing);
  const illegal = standings.filter((standing) => standing.problems.length);
  return [
    element(
      "section",
      { className: "winner" },
      element("h2", {}, result.headline),
      text(result.reason),
      ...result.provisos.map((proviso) => text(proviso, "proviso")),
      ...(seats.length > 1 ? standings.map((s) => figure(`${s.place}. ${s.name}`, s.total)) : []),
    ),
    ...illegal.map((s) => text(`${s.name}'s kingdom breaks a rule. It counts as it lies.`, "notice fault")),
    ...result.notes.map((note) => text(note, "hint")),
    ...seats.map((seat) => sheet(...seat, setup, actions)),
  ];
}

function sheet(kingdom, standing, setup, actions) {
  const problems = standing?.problems ?? [];
  const confirm = () => actions.change(() => (kingdom.concerns = []));
  return element(
    "section",
    {},
    standing && line(element("h2", {}, standing.name), element("h2", {}, String(standing.total))),
    grid(kingdom, problems, setup, actions),
    text("Tap a square to change it.", "hint"),
    ...kingdom.concerns.map((concern) => text(concern, "notice")),
    kingdom.concerns.length > 0 && button("It looks right", confirm),
    ...problems.map((problem) => text(problem.message, "notice fault")),
    ...(standing?.sums ?? []).map((sum) => figure(...sum)),
    setup.buildings && holdings(kingdom, setup, actions),
    line(owner(kingdom, setup, actions), button("Remove", () => actions.remove(kingdom))),
  );
}

function grid(kingdom, problems, setup, actions) {
  const { rows, colour } = kingdom;
  // The referee counts from the first row and column that hold a square.
  const top = rows.findIndex((faces) => faces.some((face) => face !== "."));
  const left = rows[0].findIndex((_, column) => rows.some((faces) => faces[column] !== "."));
  const blamed = problems.flatMap(({ squares }) => squares.map(([r, c]) => `${r + top},${c + left}`));
  const tiles = rows.flatMap((faces, row) =>
    faces.map((face, column) => {
      const made = tile(face, colour, setup, () => actions.edit(kingdom, [row, column]));
      made.classList.toggle("blamed", blamed.includes(`${row},${column}`));
      return made;
    }),
  );
  const made = element("div", { className: "grid" }, ...tiles);
  made.style.setProperty("--columns", rows[0].length);
  return made;
}

function select(label, options, chosen, choose) {
  const entries = Object.entries(options).map(([value, words]) => {
    return element("option", { value, selected: value === chosen }, words);
  });
  return element("select", { ariaLabel: label, onchange: (e) => choose(e.target.value) }, ...entries);
}

function owner(kingdom, setup, actions) {
  const options = { "": "No colour", ...Object.fromEntries(setup.colours.map((c) => [c, c])) };
  return select("Colour", options, kingdom.colour ?? "", (colour) => {
    actions.change(() => (kingdom.colour = colour || null));
  });
}

function holdings(kingdom, setup, actions) {
  // A second change can come before the first one has been judged and drawn.
  const now = () => kingdom.holdings ?? { coins: 0, knights: 0, towers: 0, buildings: [], queen: null };
  const set = (change) => actions.change(() => (kingdom.holdings = { ...now(), ...change }));
  const own = now();
  const count = (label, value, changed) => {
    const numbers = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [n, String(n)]));
    return line(text(label), select(label, numbers, String(value), (n) => set(changed(Number(n)))));
  };
  const building = ([name, label]) => {
    const others = () => now().buildings.filter((each) => each !== name);
    const changed = (copies) => ({ buildings: [...others(), ...Array(copies).fill(name)] });
    return count(label, own.buildings.length - others().length, changed);
  };
  const hosts = { null: "By the towers", true: "Yes", false: "No" };
  return element(
    "details",
    { open: kingdom.unfolded, ontoggle: (event) => (kingdom.unfolded = event.target.open) },
    element("summary", {}, "Coins and buildings"),
    count("Coins", own.coins, (coins) => ({ coins })),
    count("Knights", own.knights, (knights) => ({ knights })),
    count("Towers", own.towers, (towers) => ({ towers })),
    line(text("The queen"), select("The queen", hosts, String(own.queen), (v) => set({ queen: JSON.parse(v) }))),
    ...Object.entries(setup.buildings).map(building),
    text("For the queen's tower, tap its town square.", "hint"),
  );
}
