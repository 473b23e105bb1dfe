import { Buttons } from './buttons.tsx';
import { Dialog } from './dialog.tsx';
import { Gap } from './layout.tsx';
import type { TabBinding, TabIntent, TabLayer } from './tab.ts';
import { Paragraph } from './text.tsx';

/** What to ask before something that cannot be taken back. */
export interface Confirmation<Game, Action, Screen> {
  readonly title: string;
  readonly question: string;
  /** The labels of the two buttons. */
  readonly yes: string;
  readonly no: string;
  /** What happens on yes. */
  readonly intent: TabIntent<Game, Action, Screen>;
}

/**
 * A dialog that takes `y` or `n`.
 *
 * @example
 * intent: () => ({ opens: confirmation({ title, question, yes: 'Yes, clear', no: 'No, keep', intent }) })
 */
export function confirmation<Game, Action, Screen>({
  title,
  question,
  yes,
  no,
  intent,
}: Confirmation<Game, Action, Screen>): TabLayer<Game, Action, Screen> {
  const bindings = {
    yes: { keys: ['y'], label: yes, help: yes.toLowerCase(), intent: () => ({ ...intent, closes: true }) },
    no: { keys: ['n'], label: no, help: no.toLowerCase(), intent: () => ({ closes: true }) },
  } satisfies Record<string, TabBinding<Game, Action, Screen>>;
  return {
    bindings,
    View: () => (
      <Dialog title={title} width={56}>
        <Paragraph>{question}</Paragraph>
        <Gap needs="medium" />
        <Buttons of={[bindings.yes, bindings.no]} />
      </Dialog>
    ),
  };
}
