// Boxes that can be tapped, and those that take or give a file.

/** @import { Button, Context, FileButton, PhotoButton, Widget } from "../types.js" */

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
 * @param {PhotoButton} first
 * @returns {Widget<PhotoButton>}
 */
export function photoButton(context, { id, camera }) {
  // It is outside the screen, which may be replaced while the picker is open.
  document.querySelector("body > input")?.remove();
  const input = Object.assign(element("input"), { type: "file", accept: "image/*", hidden: true });
  setAttributes(input, { capture: camera ? "environment" : null });
  document.body.append(input);
  input.addEventListener("cancel", (event) => context.taps.send(event, id));
  input.addEventListener("change", () => {
    for (const photo of input.files ?? []) context.link.sendPhoto(photo);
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
