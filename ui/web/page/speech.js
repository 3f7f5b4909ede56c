/** @import { Screen } from "./types.js" */

/** Reads aloud, but only with voices that are on the device: the others send the words away. */
export class Speech {
  /** @type {number | undefined} */
  #count;

  /** @param {() => void} onVoices Called when the voices have changed. */
  constructor(onVoices) {
    if (!globalThis.speechSynthesis) return;
    speechSynthesis.addEventListener("voiceschanged", onVoices);
    // Safari speaks only once it has spoken during a tap.
    addEventListener("click", () => this.#unlock(), { once: true, capture: true });
  }

  get languages() {
    return [...new Set(voices().map((voice) => voice.lang))];
  }

  /** @param {Screen["speech"]} speech */
  follow({ count, words, language }) {
    const own = voices().filter((voice) => voice.lang.toLowerCase().startsWith(language));
    const voice = own.find((each) => each.default) ?? own[0];
    if (voice && count > (this.#count ?? count)) {
      speechSynthesis.cancel();
      say(words, voice);
    }
    this.#count = count;
  }

  #unlock() {
    const [voice] = voices();
    if (voice && CSS.supports("-webkit-touch-callout", "none")) say("", voice);
  }
}

function voices() {
  return (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
}

/**
 * @param {string} words
 * @param {SpeechSynthesisVoice} voice
 */
function say(words, voice) {
  const utterance = new SpeechSynthesisUtterance(words);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}
