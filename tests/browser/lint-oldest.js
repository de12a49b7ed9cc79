// Holds the theme's scripts and styles to the oldest browsers that the book supports,
// by MDN's data on what each of them has.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** book/theme/play/oldest.js names these to the reader. */
const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 105, firefox: 121 };

/** What the book does without, where a browser has not got it. */
const OPTIONAL = new Set([
  // The scripts ask whether these are there.
  "Navigator.share",
  "Document.fullscreenElement",
  "Document.exitFullscreen",
  // Each has its prefixed twin beside it.
  "user-select",
  "text-size-adjust",
  "text-size-adjust: none",
  "-webkit-tap-highlight-color",
]);

/** A Mac has no fingers, and an iPad no mouse. */
const NEEDLESS = { safari: /^Touch/, safari_ios: /^(cursor|resize)/ };

function lacking(feature) {
  if (!feature?.__compat) return [];
  const isThere = (browser) =>
    [feature.__compat.support[browser]].flat().some((it) => {
      const since = parseFloat(String(it.version_added).replace("≤", ""));
      return since <= OLDEST[browser] && !it.prefix && !it.flags && !it.alternative_name && !(parseFloat(it.version_removed) <= OLDEST[browser]);
    });
  return Object.keys(OLDEST).filter((browser) => !isThere(browser));
}

function complaint(place, name, feature) {
  const browsers = OPTIONAL.has(name) ? [] : lacking(feature).filter((it) => !NEEDLESS[it]?.test(name));
  return browsers.length ? [`${place}: ${name} is too new for ${browsers.join(", ")}`] : [];
}

/** An interface's member, which may be on one of those that it extends. */
function memberOf(type, name) {
  const owner = type.symbol?.name.replace(/Constructor$/, "").replace(/^Readonly/, "");
  const known = data.api[owner] ?? data.javascript.builtins[owner];
  const own = known?.[name] ?? known?.[`${name}_static`];
  if (own) return [`${owner}.${name}`, own];
  const others = type.isUnionOrIntersection() ? type.types : ((type.target ?? type).getBaseTypes?.() ?? []);
  return others.map((it) => memberOf(it, name)).find(Boolean);
}

export function faultsInScripts(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const faults = [];
  function visit(node, file) {
    const place = () => `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    const isAskedFor = node.parent?.questionDotToken && node.parent.expression === node;
    if (ts.isPropertyAccessExpression(node) && !isAskedFor) {
      const member = memberOf(checker.getApparentType(checker.getTypeAtLocation(node.expression)), node.name.text);
      if (member) faults.push(...complaint(place(), ...member));
    } else if (ts.isIdentifier(node) && node.parent.expression === node) {
      const isGlobal = checker.getSymbolAtLocation(node)?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));
      const feature = data.api[node.text] ?? data.api.Window[node.text] ?? data.javascript.builtins[node.text];
      if (isGlobal) faults.push(...complaint(place(), node.text, feature));
    } else if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      faults.push(...complaint(place(), "look-behind", data.javascript.regular_expressions.lookbehind_assertion));
    } else if (ts.isClassStaticBlockDeclaration(node)) {
      faults.push(...complaint(place(), "static block", data.javascript.classes.static.initialization_blocks));
    }
    ts.forEachChild(node, (child) => visit(child, file));
  }
  for (const file of files.map((it) => program.getSourceFile(it))) visit(file, file);
  return faults;
}

export function faultsInStyles(name, text) {
  const { properties, selectors, types } = data.css;
  const faults = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const check = (what, feature) => faults.push(...complaint(`${name}:${node.loc.start.line}`, what, feature));
    const property = this.declaration?.property;
    // A browser that does not know the second of two keeps the first.
    const first = this.block?.children.toArray().find((it) => it.property === property);
    if (first && first !== this.declaration && node.type !== "Declaration") return;
    if (node.type === "Declaration") check(node.property, properties[node.property]);
    if (node.type === "Identifier") check(`${property}: ${node.name}`, properties[property]?.[node.name]);
    if (node.type === "Function") check(`${node.name}()`, types[node.name] ?? types.color[node.name]);
    if (node.type === "Dimension") check(node.unit, types.length[node.unit]);
    if (node.type === "Atrule") check(`@${node.name}`, data.css["at-rules"][node.name]);
    if (node.type.startsWith("Pseudo")) check(`:${node.name}`, selectors[node.name]);
    if (node.type === "NestingSelector") check("nesting", selectors.nesting);
    if (node.type === "FeatureRange") check("a range", data.css["at-rules"].media.range_syntax);
  });
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const here = path.dirname(process.argv[1]);
  const theme = path.join(here, "../../book/theme");
  const faults = [];
  for (const name of readdirSync(here).filter((it) => it.startsWith("tsconfig."))) {
    const { config } = ts.readConfigFile(path.join(here, name), ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, here);
    faults.push(...faultsInScripts(fileNames.filter((it) => it.startsWith(theme) && it.endsWith(".js")), options));
  }
  for (const name of readdirSync(theme, { recursive: true }).filter((it) => /\.(css|html)$/.test(it))) {
    if (path.dirname(name) === "print") continue;
    const text = readFileSync(path.join(theme, name), "utf8");
    faults.push(...faultsInStyles(name, name.endsWith(".css") ? text : (text.match(/<style>(.*)<\/style>/s)?.[1] ?? "")));
  }
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length ? 1 : 0;
}
