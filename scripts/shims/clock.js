// React and Ink read only `performance.now()`, and the real global loads all of perf_hooks.
export const performance = { now: () => process.uptime() * 1000 };
