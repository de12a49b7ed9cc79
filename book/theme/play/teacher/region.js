// Where this device is, which decides what its spreadsheets expect between
// columns. The other half is src/bridge/expedition/files/report/region.rs.

/** Those in which a browser may say only "Spanish", or "Latin American Spanish". */
const SPANISH = "AR BO CL CO CR CU DO EC ES GT HN MX NI PA PE PR PY SV US UY VE".split(" ");

/** A tag such as `es-MX`. If the browser names no country, its time zone may. */
export function localeHere() {
  if (/-[A-Z]{2}$/i.test(navigator.language)) return navigator.language;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const isHere = (/** @type {Intl.Locale} */ locale) =>
    (locale.getTimeZones?.() ?? locale.timeZones)?.includes(timeZone);
  const found = SPANISH.map((region) => new Intl.Locale("es", { region })).find(isHere);
  return found?.toString() ?? navigator.language;
}
