import { inform } from '#core/model.ts';
import { clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { gameName, isSameGame } from '../model/poker/pays.ts';
import { printCommand } from '../model/poker/wording.ts';
import { tablesToPick } from '../model/state.ts';
import { changingQuestion, focusing, PAY_ROWS, picking, stepping } from './poker-forms.ts';
import {
  type CardsBinding,
  type CardsIntent,
  type CardsScreen,
  type CardsState,
  inMode,
  STAKE_ROWS,
} from './screen.ts';

function opening(page: CardsScreen['page']): (state: CardsState) => CardsIntent {
  return ({ screen }) => ({
    screen: { page, isOverPays: screen.page === 'pays', typed: '', draft: undefined },
  });
}

/** Whether the focus is on a row of a form that is changed with the arrows. */
function isOnChoice({ screen: { page, payRow, stakeRow } }: CardsState): boolean {
  if (page === 'bankroll') return stakeRow === STAKE_ROWS.question;
  return page === 'pays' && payRow < PAY_ROWS.firstLine;
}

/** The keys of the pay table, the bankroll and the strategy chart. Letters are text on the first two. */
export const pokerBindings = {
  pays: {
    keys: ['t'],
    label: 'Pay table',
    help: 'see or edit the pay table',
    synonyms: 'paytable payout machine game return break even royal meter progressive coins',
    when: ({ screen: { page } }) => page === undefined || page === 'chart',
    intent: opening('pays'),
  },
  chart: {
    keys: ['g'],
    label: 'Strategy',
    help: 'see the strategy chart',
    when: ({ screen }) => screen.page === undefined,
    intent: opening('chart'),
  },
  chartOfPays: {
    keys: ['ctrl+g'],
    label: 'Strategy',
    help: 'see the chart for these pays',
    when: inMode('pays'),
    intent: opening('chart'),
  },
  printChart: {
    keys: ['p'],
    label: 'Print',
    help: 'see how to print the chart',
    synonyms: 'copy save export paper',
    when: inMode('chart'),
    intent: ({ game: { game } }) => ({
      prints: {
        title: 'This command writes the chart to a file that you can print',
        text: printCommand(game),
      },
    }),
  },
  bankroll: {
    keys: ['b', 'ctrl+o'],
    label: 'Bankroll',
    help: 'plan the money for a trip',
    synonyms: 'bankroll money bet budget broke bust risk ruin loss bring',
    when: ({ screen: { page } }) => page === undefined || page === 'chart',
    intent: opening('bankroll'),
  },
  bankrollOfPays: {
    keys: ['ctrl+o'],
    label: 'Bankroll',
    help: 'plan a trip with these pays',
    synonyms: 'bankroll money bet budget broke bust risk ruin loss bring trip',
    when: inMode('pays'),
    intent: opening('bankroll'),
  },
  pickTable: {
    keys: ['ctrl+t'],
    label: 'Tables',
    help: 'pick a game and pay table',
    choices: (state) =>
      tablesToPick(state.game).map((game) => ({
        label: gameName(game),
        isCurrent: isSameGame(game, state.game.game),
        // The dealer is the one screen that does not name the table.
        intent: {
          ...picking(game),
          notice: inMode('dealer')(state) ? inform(`${gameName(game)}.`) : undefined,
        },
      })),
  },
  formRow: {
    keys: ['down', 'up', 'enter'],
    keysLabel: '↑↓',
    label: 'Row',
    help: 'move to another row',
    isHinted: true,
    isNavigation: true,
    when: inMode('pays', 'bankroll'),
    intent: ({ game: { game }, screen }, key) =>
      screen.page === 'pays'
        ? focusing(clamp(screen.payRow + stepsOf(key), 0, PAY_ROWS.firstLine + game.lines.length - 1))
        : { screen: { stakeRow: clamp(screen.stakeRow + stepsOf(key), 0, STAKE_ROWS.lastField) } },
  },
  formChoice: {
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Change',
    help: 'change this choice',
    isHinted: true,
    isNavigation: true,
    when: isOnChoice,
    intent: ({ game, screen }, key) =>
      screen.page === 'pays' ? stepping(game, screen.payRow, stepsOf(key)) : changingQuestion(screen),
  },
  closePage: {
    keys: ['escape'],
    label: 'Back',
    help: 'close this page',
    when: ({ screen }) => screen.page !== undefined,
    intent: (state) => opening(state.screen.isOverPays ? 'pays' : undefined)(state),
  },
} satisfies Record<string, CardsBinding>;
