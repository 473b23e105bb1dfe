// commander and terminal-size load this, and with it much of Node, for subprocesses that Parlor never has them start.
export const execFileSync = undefined;
