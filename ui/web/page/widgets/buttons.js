// Boxes that can be tapped, and those that take or give a file or open a link.

/** @import { Button, Context, FileButton, LinkButton, PickButton, Widget } from "../types.js" */

import { element, setAttributes } from "../dom.js";
import { boxIn } from "./boxes.js";

const DOWNLOAD_MILLISECONDS = 60_000;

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
  });
  document.body.append(input);
  input.addEventListener("cancel", (event) => context.taps.send(event, id));
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) context.link.sendFile(file, purpose);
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
    if (file && (await (shares ? share(file) : download(file)))) context.taps.send(event, id);
  });
  made.element.hidden = shares && !navigator.canShare?.({ files: [new File([], name, { type })] });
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
 * @param {File} file
 * @returns {Promise<boolean>} False if the user thought better of it.
 */
function share(file) {
  return navigator.share({ files: [file] }).then(
    () => true,
    () => false,
  );
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(element("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  return true;
}

/**
 * @param {Context} context
 * @param {(event: MouseEvent) => void} tapped
 * @returns {Widget<Button<string>>}
 */
function buttonFor(context, tapped) {
  const target = element("button");
  const made = boxIn(target, context);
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
