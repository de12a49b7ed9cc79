// What a spreadsheet on this device expects between columns: a semicolon where
// the decimal mark is a comma. That goes by the region, and not by the language.

/** Those in which a browser may say only "Spanish", or "Latin American Spanish". */
const SPANISH = "AR BO CL CO CR CU DO EC ES GT HN MX NI PA PE PR PY SV US UY VE".split(" ");

function localeHere() {
  const first = new Intl.Locale(navigator.language);
  if (/^[A-Z]{2}$/.test(first.region ?? "")) return first;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const isHere = (/** @type {Intl.Locale} */ locale) =>
    (locale.getTimeZones?.() ?? locale.timeZones)?.includes(timeZone);
  return SPANISH.map((region) => new Intl.Locale("es", { region })).find(isHere) ?? first;
}

export function separatorHere() {
  // The language that is usual there, since few others have data for the region.
  const here = localeHere();
  const usual = new Intl.Locale("und", { region: here.region }).maximize();
  const locale = here.region && here.region !== "CA" ? usual : here;
  const hasComma = (1.5).toLocaleString(locale, { numberingSystem: "latn" }).includes(",");
  return hasComma ? "semicolon" : "comma";
}
