// Works the level editor in a window of 640 by 360, for its tests and its benchmark.

import { frames } from "./playing.js";

export const BUTTONS = {
  empty: { x: 110, y: 64 },
  firstCard: { x: 90, y: 150 },
  undo: { x: 120, y: 20 },
  save: { x: 400, y: 20 },
  send: { x: 500, y: 20 },
  play: { x: 590, y: 20 },
  wall: { x: 29, y: 108 },
  guard: { x: 29, y: 200 },
  name: { x: 300, y: 62 },
};

const ZOOM = 524 / 640;

/** Where a point of a level of the usual size is in the window. */
export const onDesk = (x, y) => ({ x: 320 + (x - 320) * ZOOM, y: 178 + (y - 168) * ZOOM });

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 3);
  }
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await frames(page, 3);
  await page.mouse.move(to.x, to.y);
  await frames(page, 3);
  await page.mouse.up();
  await frames(page, 3);
}

export const tap = (page, at) => drag(page, at, at);
