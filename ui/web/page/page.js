// Holds the game, and asks the computer to read photos and to judge. It decides no rule.

import { button, question, results, strayQuestion, welcome } from "./views.js";

const main = document.querySelector("main");
const message = document.querySelector("#message");
const afresh = document.querySelector("#afresh");
const UNREACHABLE = "The computer does not answer. Is its QR code still showing?";

let setup;
let kingdoms = recall();
let latest = 0;

async function ask(route, body) {
  const response = await fetch(route, body && { method: "POST", body }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const answer = await response.json().catch(() => ({ error: UNREACHABLE }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

async function attempt(work) {
  message.textContent = "";
  try {
    await work();
  } catch (error) {
    message.textContent = error.message;
    scrollTo(0, 0);
  }
}

const actions = {
  change: (change) => attempt(() => (change(), show())),
  remove: (kingdom) => actions.change(() => (kingdoms = kingdoms.filter((k) => k !== kingdom))),
  edit(kingdom, square) {
    kingdom.doubts.unshift({ square, choices: null, reason: "" });
    attempt(show);
  },
  answer(kingdom, doubt, face) {
    const [row, column] = doubt.square;
    kingdom.doubts = kingdom.doubts.filter((other) => other !== doubt);
    kingdom.rows[row][column] = face;
    kingdom.answered.push([row, column]);
    attempt(show);
  },
  rule(kingdom, stray, belongs) {
    if (!kingdom.strays.includes(stray)) return; // The second of a double tap.
    kingdom.strays = kingdom.strays.filter((other) => other !== stray);
    kingdom.concerns.splice(kingdom.concerns.indexOf(stray.question), 1);
    for (const [row, column, face] of stray.squares) {
      kingdom.rows[row][column] = belongs ? face : ".";
      kingdom.answered.push([row, column]);
      if (!belongs) kingdom.doubts = kingdom.doubts.filter(({ square }) => `${square}` !== `${row},${column}`);
    }
    attempt(show);
  },
};

async function show() {
  const turn = ++latest;
  remember();
  afresh.hidden = !kingdoms.length;
  const doubtful = kingdoms.find((kingdom) => kingdom.doubts.length);
  const untidy = kingdoms.find((kingdom) => kingdom.strays?.length);
  if (untidy) {
    main.replaceChildren(strayQuestion(untidy, actions));
    scrollTo(0, 0);
  } else if (doubtful) {
    const left = kingdoms.reduce((sum, kingdom) => sum + kingdom.doubts.length, 0);
    main.replaceChildren(question(doubtful, left, setup, actions));
    scrollTo(0, 0);
  } else if (kingdoms.length) {
    const sent = kingdoms.map(({ id, rows, colour, concerns, answered, holdings }) => {
      return { id, rows, colour, sure: !concerns.length, answered, holdings };
    });
    // Without a result, the kingdoms are still shown, so that the cause can be mended.
    let result = null;
    try {
      result = await ask("result", JSON.stringify({ kingdoms: sent }));
    } finally {
      if (turn === latest) main.replaceChildren(...results(kingdoms, result, setup, actions));
    }
  } else {
    main.replaceChildren(welcome(setup));
  }
}

function joinAll(found) {
  const earlier = [...kingdoms];
  for (const kingdom of found) join(kingdom, earlier);
}

// A castle has one owner, so its colour again is another try at the same kingdom.
function join(kingdom, earlier) {
  const isTwin = (other) => (kingdom.colour ? other.colour === kingdom.colour : same(other, kingdom));
  const twin = earlier.find(isTwin);
  if (twin && kingdom.concerns.length > twin.concerns.length) return; // Such as a neighbour's edge.
  const joined = { ...kingdom, answered: [], holdings: twin?.holdings ?? null };
  kingdoms = [...kingdoms.filter((other) => other !== twin), joined];
}

const same = (first, second) => String(first.rows) === String(second.rows);

// A phone may unload the page while its camera is open.
function remember() {
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(kingdoms));
  } catch {
    // With no room to store it, the game lasts as long as the page does.
  }
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname)) ?? [];
  } catch {
    return [];
  }
}

async function send(file) {
  setup = await ask("setup");
  if (file.size > setup.max_bytes) {
    throw new Error(`This is over the limit of ${setup.max_bytes / 1e6} MB.`);
  }
  message.textContent = "Reading the photo …";
  document.body.classList.add("busy");
  const found = await ask("photo", file).finally(() => document.body.classList.remove("busy"));
  message.textContent = found.advice.join(" ");
  if (!found.kingdoms.length && !found.advice.length) {
    throw new Error("No kingdom found. Try again from above, with all of it in the frame.");
  }
  if (found.guesses.length) {
    message.append(button("Correct a guess by hand", () => actions.change(() => joinAll(found.guesses))));
  }
  joinAll(found.kingdoms);
  await show();
  scrollTo(0, 0);
}

for (const input of document.querySelectorAll("footer input")) {
  input.addEventListener("change", async () => {
    if (input.files.length) await attempt(() => send(input.files[0]));
    input.value = "";
  });
}
afresh.addEventListener("click", () => actions.change(() => (kingdoms = [])));
attempt(async () => {
  setup = await ask("setup");
  await show();
});
