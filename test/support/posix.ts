import { test } from 'vitest';

/** Whether this system has signals, job control, file modes, symbolic links and `sh`. */
export const IS_POSIX = process.platform !== 'win32';

/** As `test`, for a test that needs POSIX. It is skipped on Windows. */
export const posixTest = test.runIf(IS_POSIX);
