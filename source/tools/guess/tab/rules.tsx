import type { ReactNode } from 'react';
import { grouped } from '#lib/format.ts';
import { Gap } from '#ui/layout.tsx';
import { Paragraph } from '#ui/text.tsx';
import type { Guessing } from '../model/state.ts';
import { halvingText } from './wording.ts';

/** The rules of whichever guessing game is in front. */
export function GuessRules({ game: state }: { readonly game: Guessing }): ReactNode {
  const range = `1 to ${grouped(state.game.max)}`;
  const task = state.isSwapped
    ? `Think of a number from ${range}. Say whether it is higher or lower than each guess.`
    : `Find the secret number from ${range}. A repeat, or anything that is not a number in range, costs no guess.`;
  return (
    <>
      <Paragraph>{`${task} ${halvingText(state)}`}</Paragraph>
      {!state.isSwapped && (
        <>
          <Gap />
          <Paragraph>
            A win is reviewed in guesses saved. Skill is 0 for any of the best guesses, and otherwise what the
            choice cost on average. Luck is how much more the answer told you than could be expected.
          </Paragraph>
        </>
      )}
    </>
  );
}
