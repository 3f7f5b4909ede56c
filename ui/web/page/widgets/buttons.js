// Groups that can be tapped, and those that take or give a file, copy or open a link.

/** @import { Button, Context, CopyButton, FileButton, LinkButton, PickButton, Widget } from "../types.js" */

import { element, setAttributes } from "../dom.js";
import { browserFacts } from "../facts.js";
import { canShare, copy, download, share } from "../handing_over.js";
import { groupIn } from "./groups.js";

/**
 * @param {Context} context
 * @param {Button} first
 * @returns {Widget<Button>}
 */
export function button(context, { id }) {
  return buttonFor(context, (event) => context.taps.send(event, id));
}

/**
 * @param {Context} context
 * @param {PickButton} first
 * @returns {Widget<PickButton>}
 */
export function pickButton(context, { id, wanted }) {
  // It is outside the screen, which may be replaced while the picker is open.
  document.querySelector("body > input")?.remove();
  const input = Object.assign(element("input"), { type: "file", hidden: true });
  const purpose = wanted === "history" ? "history" : "photos";
  setAttributes(input, {
    // A phone greys out files whose ending it does not know, as a backup's, if any are named.
    accept: purpose === "photos" ? "image/*" : null,
    capture: wanted === "new_photo" ? "environment" : null,
    multiple: wanted === "photo" ? "" : null,
  });
  document.body.append(input);
  input.addEventListener("cancel", (event) => context.taps.send(event, id));
  input.addEventListener("change", () => {
    context.link.sendFiles([...(input.files ?? [])], purpose);
    input.value = "";
  });
  if (navigator.userActivation?.isActive) input.click();
  return buttonFor(context, () => input.click());
}

/**
 * @param {Context} context
 * @param {FileButton} first
 * @returns {Widget<FileButton>}
 */
export function fileButton(context, { id, file: { id: fileId, name, type }, shares }) {
  // Fetched ahead, since a browser shares only in the moment of the tap.
  const fetched = context.link
    .file(fileId)
    .then((blob) => blob && new File([blob], name, { type }));
  const made = buttonFor(context, async (event) => {
    const file = await fetched;
    if (file && !shares) download(file);
    const wasShared = file && shares && (await share(file));
    if (wasShared !== null) context.taps.send(event, id, wasShared);
  });
  made.element.hidden = shares && !canShare(name, type);
  return made;
}

/**
 * @param {Context} context
 * @param {LinkButton} first
 * @returns {Widget<LinkButton>}
 */
export function linkButton(context, { id, url }) {
  return buttonFor(context, (event) => {
    open(url, "_blank", "noreferrer");
    context.taps.send(event, id);
  });
}

/**
 * @param {Context} context
 * @param {CopyButton} first
 * @returns {Widget<CopyButton>}
 */
export function copyButton(context, { id, text }) {
  const made = buttonFor(context, async (event) => context.taps.send(event, id, await copy(text)));
  return {
    element: made.element,
    update(node) {
      text = node.text;
      made.update(node);
    },
  };
}

/**
 * @param {Context} context
 * @param {Button<"probe-button">} first
 * @returns {Widget<Button<"probe-button">>}
 */
export function probeButton(context, { id }) {
  return buttonFor(context, async (event) => context.taps.send(event, id, await browserFacts()));
}

/**
 * @param {Context} context
 * @param {(event: MouseEvent) => void} tapped
 * @returns {Widget<Button<string>>}
 */
function buttonFor(context, tapped) {
  const target = element("button");
  const made = groupIn(target, context);
  return {
    element: target,
    update(node) {
      made.update(node);
      target.disabled = !node.enabled;
      target.onclick = (event) => {
        if (context.taps.counts(event, node.repeats)) tapped(event);
      };
      setAttributes(target, {
        "data-id": node.id,
        "aria-label": node.name || null,
        "aria-pressed": node.chosen,
        "aria-disabled": node.opacity < 1 || null,
      });
    },
  };
}
