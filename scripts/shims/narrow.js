/** Matches text made only of styles and of characters that take one cell and combine with nothing. */
export const NARROW =
  /^(?:[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u21b5\u2500-\u25a0\u2660-\u2667]|\x1b\[\d+m)*$/;

/** Matches a style. */
export const STYLE = /\x1b\[\d+m/g;
