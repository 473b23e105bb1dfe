import type { Result } from '#lib/result.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Field } from '#ui/field.tsx';
import { useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import type { Card } from '../model/playing-cards/card.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { wildCards } from '../model/poker/games.ts';
import { bestHandIn } from '../model/poker/hand-value.ts';
import { coachProblem } from '../model/table.ts';
import type { CardsBinding, CardsDialog, CardsState } from './screen.ts';
import { colouredCards } from './suits.ts';

const FIELD_ID = 'hand';

function typedHand({ game: { game }, screen }: CardsState): Result<Card[]> {
  return readCards(screen.askedText, wildCards(game));
}

const bindings = {
  coach: {
    keys: ['enter'],
    label: 'Coach',
    help: 'rank the holds of that hand',
    blocked(state) {
      const hand = typedHand(state);
      return hand.ok ? coachProblem(hand.value) : hand.problem;
    },
    intent(state) {
      const hand = typedHand(state);
      return hand.ok ? { screen: { coached: hand.value, holdPlace: 0 }, closes: true } : {};
    },
  },
  cancel: { keys: ['escape'], label: 'Cancel', help: 'close this dialog', intent: () => ({ closes: true }) },
} satisfies Record<string, CardsBinding>;

/** Takes any hand for the coach, and names the cards as they are typed. */
export const askDialog: CardsDialog = {
  bindings,
  field: ({ screen }) => ({
    id: FIELD_ID,
    text: screen.askedText,
    // A `q` is a queen.
    takesEveryCharacter: true,
    edit: (askedText) => ({ screen: { askedText } }),
  }),
  View(props) {
    const hand = typedHand(props);
    return (
      <Dialog title="Type a hand" width={60} footer={<Buttons of={Object.values(bindings)} />}>
        <Field id={FIELD_ID} text={props.screen.askedText} width={useRoom().medium ? 51 : 35} />
        <Paragraph minHeight={2}>
          {hand.ok
            ? `${colouredCards(hand.value)}  ${paint.strong(bestHandIn(props.game.game, hand.value).name)}`
            : paint.muted('Type five cards, such as Kc Jc 7c 8d 4h.')}
        </Paragraph>
      </Dialog>
    );
  },
};
