// Ink tidies its stand-in streams at exit, which nobody sees: Parlor hands the real terminal back itself.
export default () => () => {};
