// Starts programs, waits for them and touches them, for the tests of both.

import { setTimeout } from "node:timers/promises";

import { fingersInFirefox } from "./firefox.js";
import { IS_FIREFOX } from "./harness.js";

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { width: 360, height: 640 };
export const TALL = { width: 360, height: 740 };
export const SIDEWAYS = { width: 640, height: 360 };

/** Waits for something that a slow machine may take its time over. */
export async function eventually(what, check) {
  for (let tries = 0; tries < 1200; tries++) {
    const result = await check();
    if (result) return result;
    await setTimeout(50);
  }
  throw new Error(`it never happened: ${what}`);
}

/** Presses a chapter's play button, and returns the running demo's frame. */
export async function pressPlay(page) {
  await page.locator(".demo-play").click();
  await page.locator('.demo[data-state="running"]').waitFor();
  return (await page.locator(".demo-frame").elementHandle()).contentFrame();
}

/** Opens a program's own page, and waits for its first picture. */
export async function openProgram(page, url) {
  await page.goto(url);
  await page.locator("#notice").waitFor({ state: "hidden" });
}

/** Lets the program draw, and so hear what it has been sent. */
export async function frames(frame, count = 2) {
  for (let drawn = 0; drawn < count; drawn++) await stateOf(frame);
}

export const stateOf = (frame) => frame.evaluate(() => window.programState());

/** Waits until the program's state matches, and gives the match. */
export const reaches = (page, pattern) =>
  eventually(pattern, async () => (await stateOf(page)).match(pattern));

/** Takes the graphics away for good, and waits until the program draws again. */
export async function loseGraphics(frame) {
  const canvas = await frame.locator("canvas").elementHandle();
  await canvas.evaluate((it) => it.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await frame.waitForFunction((it) => !it.isConnected, canvas);
  await frames(frame);
}

/** Returns a function that puts exactly the given fingers on the screen. */
export async function fingersOn(page) {
  if (IS_FIREFOX) return fingersInFirefox(page);
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
}

/** The middles of the touch pad's buttons, in the frame's own CSS pixels. */
export async function padOf(frame) {
  const [left, right, up, down, run] = await frame.evaluate(() =>
    window.padButtons.map(({ x, y, width, height }) => ({
      x: (x + width / 2) / devicePixelRatio,
      y: (y + height / 2) / devicePixelRatio,
    })),
  );
  return { left, right, up, down, run };
}

/** Brings a figure into view, and returns it once it is live. */
export async function wake(page, name) {
  const figure = page.locator(`[data-figure="${name}"]`);
  await figure.evaluate((it) => it.scrollIntoView({ block: "center" }));
  // It measures itself on the frame after it wakes, and only then can a handle follow its value.
  await page.locator(`[data-figure="${name}"][data-state="live"][style*="--height"]`).waitFor();
  return figure;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: listens to all that goes to the loudspeaker, and plugs a gamepad in. */
export function fitDevices() {
  const { connect } = AudioNode.prototype;
  let ear;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      window.sound = this.context;
      connect.call(this, (ear ??= new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, to);
  };
  window.loudest = () => {
    const levels = new Float32Array(32768);
    ear?.getFloatTimeDomainData(levels);
    return Math.max(...levels);
  };
  window.gamepad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.gamepad];
}

/** The colour at a point of a program that is 540 high. */
export const pixel = (page, [x, y]) =>
  page.evaluate(async ([x, y]) => {
    await window.programState();
    const gl = document.querySelector("canvas").getContext("webgl");
    const color = new Uint8Array(4);
    gl.readPixels(x, 539 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, color);
    return [...color.slice(0, 3)];
  }, [x, y]);

/** The middle of one of the eight places in Bridge's tray, in a column of some height. */
export function cellOf(index, height) {
  const slack = height - 484;
  return [45 + 90 * (index % 4), 29 + (index < 4 ? 341 + 0.6 * slack : 414 + 0.72 * slack)];
}
