// Starts the page for a game that is kept on a computer, and keeps it connected.

import { App } from "./app.js";
import { HttpLink, reason } from "./http_link.js";
import { action, banner, cover, hideNotice, progressBar, words } from "./notice.js";

const RECONNECT_MILLISECONDS = 2000;

const link = new HttpLink();
const app = new App(link);

async function stayConnected() {
  cover(words.starting, progressBar(words.starting));
  let hasNotice = true;
  const warnUnlessConnected = () => {
    if (link.isConnected || hasNotice) return;
    hasNotice = true;
    banner(words.noAnswer);
  };
  for (;;) {
    try {
      await app.sendLanguages();
      await app.sendSize();
      for await (const line of link.lines()) {
        if (hasNotice) hideNotice();
        hasNotice = false;
        link.isConnected = true;
        if (line) app.show(JSON.parse(line));
      }
    } catch (error) {
      hasNotice = !link.isConnected;
      link.isConnected = false;
      // The first try after a loss is silent if it is quick: a phone that slept just reconnects.
      if (hasNotice) await pause(reason(error, words.noAnswer));
      else setTimeout(warnUnlessConnected, RECONNECT_MILLISECONDS);
    }
  }
}

/**
 * Says why there is no connection, and resolves when it is time to try again.
 * @param {string} sentence
 */
function pause(sentence) {
  return new Promise((resume) => {
    const retry = action(words.retry, () => resume(null));
    banner(sentence, retry);
    setTimeout(resume, RECONNECT_MILLISECONDS);
  });
}

stayConnected();
