// Checked by the compiler in types.test.ts, and never run.
import { bindings } from '#tools/guess/tab/bindings.ts';
import type { GuessBinding } from '#tools/guess/tab/screen.ts';
import { Buttons } from '#ui/buttons.tsx';

<Buttons of={[bindings.hint]} />;
// @ts-expect-error There is no such binding.
<Buttons of={[bindings.undoo]} />;
// @ts-expect-error A button is not named by a string.
<Buttons of={['undoo']} />;

const words = { keys: [], label: '', help: '' };
// @ts-expect-error A binding cannot see the terminal's size.
({ ...words, intent: ({ size }) => size }) satisfies GuessBinding;
// @ts-expect-error The action is another tool's.
({ ...words, intent: () => ({ action: { type: 'draw', count: 1 } }) }) satisfies GuessBinding;
