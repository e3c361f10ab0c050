// Compares words as people type them. The server does the same in engine/text/matching.py.

/** A text without its case, accents and ligatures. */
export const folded = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("’", "'").replaceAll("œ", "oe").replaceAll("æ", "ae");
