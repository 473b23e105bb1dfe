import { type Block, fact, type ResultTable, type Statistics } from '#core/statistics.ts';
import { grouped, percent } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { canTellLuck, chanceOfLead, describeLuck, leadTrend } from './luck.ts';
import { matchWinnerOf, type Side } from './match.ts';
import { decodeRounds, lastRounds } from './notation.ts';
import { OPPONENT_NAMES, OPPONENTS, type Opponent } from './opponent.ts';
import { strongestHabits } from './read.ts';
import { GESTURES, gestureName, OUTCOMES, winnerOf } from './rules.ts';
import { type SavedMatch, savedScore } from './saved.ts';
import { EMPTY_LOG, logRound, roundsOf, type Score, scoreText } from './score.ts';
import { secretById } from './secrets.ts';
import { PAST_ROUNDS } from './study.ts';
import { countRecord, emptyTally, type FinishedMatch, type RpslsTally } from './tally.ts';

const RECENT_ROUNDS = 100;

function heading(text: string): Block {
  return { kind: 'heading', text };
}

function note(text: string): Block {
  return { kind: 'note', text };
}

function habitsOf({ pastRounds }: RpslsTally): string[] {
  const classic = strongestHabits(pastRounds.classic, 'classic').map((habit) => `Classic: ${habit}`);
  return [...strongestHabits(pastRounds.five, 'five'), ...classic];
}

/** The opponents that have anything in their score. */
function metIn(scores: Record<Opponent, Score>): Opponent[] {
  return OPPONENTS.filter((opponent) => roundsOf(scores[opponent]) > 0);
}

function wonAndLost({ player, computer }: Record<Side, number>): string {
  return `${grouped(player)} won, ${grouped(computer)} lost`;
}

function recordBlocks({ lifetime, scores, streak, longest }: RpslsTally): Block[] {
  return [
    fact('Rounds', grouped(roundsOf(lifetime.score))),
    ...metIn(scores).map((opponent) => {
      const { player, computer, ties } = scores[opponent];
      return fact(
        `Against ${capitalize(opponent)}`,
        `${grouped(player)} W  ${grouped(computer)} L  ${grouped(ties)} T`,
        `${wonAndLost(scores[opponent])}, ${grouped(ties)} tied`,
      );
    }),
    fact('Current streak', `${grouped(streak.length)} ${OUTCOMES[streak.winner]}`),
    fact('Longest streaks', wonAndLost(longest)),
  ];
}

function luckBlocks({ lifetime, scores }: RpslsTally): Block[] {
  const met = metIn(scores);
  const onlyOpponent = met.length === 1 ? met[0] : undefined;
  const isWorthOwnTest = (opponent: Opponent): boolean =>
    opponent !== 'random' && canTellLuck(scores[opponent]);
  const apart = onlyOpponent ? [] : met.filter(isWorthOwnTest);
  const blocks: Block[] = [
    heading('Luck or skill?'),
    { kind: 'trend', trend: leadTrend(lifetime, onlyOpponent) },
    ...apart.map((each) =>
      note(`Against ${OPPONENT_NAMES[each]} alone, ${describeLuck(scores[each], each)}`),
    ),
  ];
  // In a long life, recent play is too small a part of the first chart to be seen.
  if (roundsOf(lifetime.score) >= 2 * RECENT_ROUNDS) {
    const recent = decodeRounds(lastRounds(lifetime.rounds, RECENT_ROUNDS)).reduce(logRound, EMPTY_LOG);
    const trend = leadTrend(recent, onlyOpponent);
    blocks.push(heading(`Your last ${RECENT_ROUNDS} rounds`), { kind: 'trend', trend });
  }
  return blocks;
}

function finishedFact({ opponent, winner, score, time }: FinishedMatch): Block {
  const outcome = `${OUTCOMES[winner]} ${scoreText(score)}`;
  if (time === null) return fact(capitalize(opponent), outcome);
  const date = new Date(1000 * time);
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return fact(`${local.toISOString().slice(0, 10)} ${capitalize(opponent)}`, outcome);
}

function matchBlocks({ matchesWon, finished, mysteries }: RpslsTally): Block[] {
  if (finished.length === 0) return [];
  // A label may end in the order of the gestures, which differs between the two games that are counted here together.
  const byHabit = Object.entries(mysteries).map(([id, score]) =>
    fact(capitalize(secretById(id).label.replace(/:.*/, '')), scoreText(score), wonAndLost(score)),
  );
  return [
    heading('Finished matches'),
    ...metIn(matchesWon).map((each) => fact(`Against ${capitalize(each)}`, wonAndLost(matchesWon[each]))),
    ...finished.map(finishedFact),
    ...(byHabit.length > 0 ? [heading("Your record by Mystery's habit"), ...byHabit] : []),
  ];
}

function blocks(tally: RpslsTally): Block[] {
  const rounds = roundsOf(tally.lifetime.score);
  if (rounds === 0) return [];
  const bars = GESTURES.map((gesture) => ({
    label: gestureName(gesture),
    share: tally.gestures[gesture] / rounds,
    text: percent(tally.gestures[gesture], rounds),
  }));
  const habits = habitsOf(tally);
  return [
    ...recordBlocks(tally),
    ...(canTellLuck(tally.lifetime.score) ? luckBlocks(tally) : []),
    ...matchBlocks(tally),
    heading('Your gestures'),
    { kind: 'chart', bars },
    heading(rounds > PAST_ROUNDS ? 'Your habits of late' : 'Your habits'),
    ...(habits.length > 0 ? habits : ['No habit of yours stands out yet.']).map(note),
  ];
}

function scoreJson(score: Score): object {
  const { player: wins, computer: losses, ties } = score;
  return { rounds: roundsOf(score), wins, losses, ties };
}

function matchesJson({ player, computer }: Score): object {
  return { won: player, lost: computer };
}

function json(tally: RpslsTally): object {
  const { lifetime, scores, streak, longest, matchesWon } = tally;
  const byOpponent = (value: (opponent: Opponent) => unknown): object =>
    Object.fromEntries(OPPONENTS.map((opponent) => [opponent, value(opponent)]));
  return {
    ...scoreJson(lifetime.score),
    opponents: byOpponent((opponent) => scoreJson(scores[opponent])),
    streaks: {
      current: streak.length > 0 ? streak : null,
      longestWin: longest.player,
      longestLoss: longest.computer,
    },
    gestures: tally.gestures,
    habits: habitsOf(tally),
    chanceOfLead: {
      all: chanceOfLead(lifetime.score),
      ...byOpponent((opponent) => chanceOfLead(scores[opponent])),
    },
    matches: {
      ...byOpponent((opponent) => matchesJson(matchesWon[opponent])),
      byHabit: Object.entries(tally.mysteries).map(([id, score]) => ({
        name: secretById(id).name,
        ...matchesJson(score),
      })),
      latest: tally.finished,
    },
  };
}

const table: ResultTable<SavedMatch, RpslsTally> = {
  name: 'rpsls',
  columns: [
    'variant',
    'opponent',
    'first_to',
    'round',
    'player',
    'computer',
    'winner',
    'wins',
    'losses',
    'ties',
    'match_winner',
  ],
  row(record) {
    const { variant, opponent, firstTo, played } = record;
    if (!played) return undefined;
    const score = savedScore(record);
    const winner = winnerOf({ player: played[0], computer: played[1] });
    const matchWinner = matchWinnerOf({ score, firstTo }) ?? '';
    const terms = [variant, opponent, firstTo ?? ''];
    return [...terms, roundsOf(score), ...played, winner, ...record.score, matchWinner];
  },
};

/** The RPSLS section of Stats. */
export const rpslsStatistics: Statistics<SavedMatch, RpslsTally> = {
  title: 'RPSLS',
  invitation: 'Play a round to see your record, your streaks and your habits.',
  empty: emptyTally,
  count: countRecord,
  blocks,
  json,
  table,
};
