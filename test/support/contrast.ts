/** The text and background colours of five common terminal themes. */
export const THEMES = {
  dark: ['d4d4d4', '181818'],
  light: ['1e1e1e', 'ffffff'],
  xterm: ['000000', 'ffffff'],
  'solarized dark': ['839496', '002b36'],
  'solarized light': ['657b83', 'fdf6e3'],
};

function rgbOf(colour) {
  if (typeof colour === 'string') return [...Buffer.from(colour, 'hex')];
  if (colour < 16) throw new Error(`Colour ${colour} is up to the theme, and so may be illegible.`);
  if (colour > 231) return Array(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1]
    .map((weight) => Math.floor((colour - 16) / weight) % 6)
    .map((level) => level && 55 + 40 * level);
}

function luminanceOf(colour) {
  const [red, green, blue] = rgbOf(colour).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast of two colours as WCAG defines it. Each is a palette index, or six hex digits. */
export function contrastOf(first, second) {
  const [dark, light] = [first, second].map(luminanceOf).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** A frame as runs of text, each with its style. */
export function runsOf(frame) {
  const runs = [];
  let style = {};
  frame.split(/\x1b\[([\d;]+)m/).forEach((piece, index) => {
    if (index % 2 === 0) {
      if (piece) runs.push({ ...style, text: piece });
      return;
    }
    const [code, , colour] = piece.split(';').map(Number);
    const change = {
      38: { colour },
      48: { background: colour },
      39: { colour: undefined },
      49: { background: undefined },
      1: { isBold: true },
      22: { isBold: false },
      7: { isInverse: true },
      27: { isInverse: false },
    }[code];
    if (!change) throw new Error(`Style ${piece} is not one of the theme's.`);
    style = { ...style, ...change };
  });
  return runs;
}

/** The runs of letters, digits and suits in a frame that are under 3:1 on some theme. */
export function faintRunsIn(frame) {
  const runs = runsOf(frame).filter(({ text }) => /[\p{L}\d♠♥♦♣]/u.test(text));
  return runs.flatMap(({ text, colour, background }) =>
    Object.entries(THEMES)
      .filter(([, [ink, paper]]) => contrastOf(colour ?? ink, background ?? paper) < 3)
      .map(([theme]) => `${JSON.stringify(text)} in ${colour} on ${background} (${theme})`),
  );
}

/** A frame for a snapshot that keeps its styles: `{29 bold|You win}`. */
export function withStyleNames(frame) {
  const named = ({ text, colour, background, isBold, isInverse }) => {
    const names = [
      colour,
      background !== undefined && `on ${background}`,
      isBold && 'bold',
      isInverse && 'inverse',
    ].filter(Boolean);
    return names.length > 0 ? `{${names.join(' ')}|${text}}` : text;
  };
  return runsOf(frame).map(named).join('');
}
