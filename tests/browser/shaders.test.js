// The shaders that a reader edits in the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openBook, soundPage } from "./harness.js";

const book = await openBook();
after(() => book.close());

async function editor(t, place, lang = "en") {
  const page = await soundPage(t, book);
  await page.goto(`${book.url}${lang}/maker_06_shader.html`);
  const figure = page.locator("figure.shader").nth(place);
  await figure.scrollIntoViewIfNeeded();
  await figure.and(page.locator('[data-state="live"]')).waitFor();
  const text = figure.locator("textarea");
  return {
    page,
    figure,
    replace: async (old, now) => {
      const code = await text.inputValue();
      assert.ok(code.includes(old), old);
      await text.fill(code.replace(old, now));
    },
    /** How much the shader covers a point of the field, from 0 to 255. */
    cover: (x, y) =>
      figure.locator("canvas").evaluate((canvas, [x, y]) => {
        const gl = canvas.getContext("webgl");
        const color = new Uint8Array(4);
        gl.readPixels(1.5 * x, 539 - 1.5 * y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, color);
        return color[3];
      }, [x, y]),
  };
}

test("an edit shows at once, and a mistake gives its line and keeps the picture", async (t) => {
  const { figure, replace, cover } = await editor(t, 0, "es");
  assert.ok((await cover(20, 340)) < 10);
  await replace("place.x / 640.0", "place.y / 360.0");
  assert.ok((await cover(20, 340)) > 230);
  await replace("360.0", "360");
  assert.match(await figure.locator("output").textContent(), /^Línea 7: /);
  assert.ok((await cover(20, 340)) > 230);
  await figure.getByRole("button").click();
  assert.equal(await figure.locator("output").textContent(), "Compila sin errores.");
  assert.ok((await cover(20, 340)) < 10);
});

test("on a laptop, the longest shader's last line is in view with the whole picture", async (t) => {
  const { figure } = await editor(t, 2, "en");
  await figure.page().setViewportSize({ width: 1280, height: 720 });
  await figure.evaluate((it) => it.scrollIntoView({ block: "end" }));
  const [menu, picture, code] = await Promise.all(
    [figure.page().locator(".menu-bar"), figure.locator("canvas"), figure.locator("textarea")].map((it) => it.boundingBox()),
  );
  assert.ok(picture.y > menu.height - 2, `the picture starts at ${picture.y}`);
  assert.ok(code.y + code.height <= 720);
});

test("the lantern moves, and the arrows do not turn the page", async (t) => {
  const { page, figure, cover } = await editor(t, 1);
  assert.deepEqual([await cover(320, 180), await cover(140, 180)], [0, 255]);
  for (let press = 0; press < 3; press++) await figure.locator(".live-handle").press("ArrowLeft");
  assert.equal(await cover(140, 180), 0);
  assert.ok(page.url().endsWith("maker_06_shader.html"));
});

test("what the chapter suggests compiles, and its torch points at the coin", async (t) => {
  const { page, figure, replace, cover } = await editor(t, 2);
  const quoted = async (start) => (await page.locator("main :not(pre) > code").allTextContents()).find((it) => it.startsWith(start));
  await replace("    float dark = 1.0 - glow(lantern, reach)", `${await quoted("float ahead")}\nfloat dark = 1.0 - glow(lantern, reach) * ${await quoted("smoothstep(0.8")}`);
  assert.ok((await cover(370, 180)) < 10 && (await cover(270, 180)) > 200);
  await replace("    vec3 night", `${await quoted("dark = floor")}\nvec3 night`);
  await replace("night, 0.88 * dark", `${await quoted("mix(vec3")}, ${await quoted("0.2 + 0.68")}`);
  assert.equal(await figure.locator("output").textContent(), "It compiles.");
});
