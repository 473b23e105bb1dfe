import type { ReactNode } from 'react';
import { counted } from '#lib/format.ts';
import { Buttons } from '#ui/buttons.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { type Room, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import type { Answer } from '../model/answer.ts';
import type { PlanComparison } from '../model/compare.ts';
import { answerLine, keyFiguresOf } from '../model/describe.ts';
import { LIVES, type Outlook } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { bindings } from './bindings.ts';
import { Figures, SideBySide } from './figures.tsx';
import type { Subject } from './pages.tsx';

/** How many figures and sentences stand above the chart. The details have them all. */
function allowanceIn(room: Room, isCrowded: boolean): { figures: number; sentences: number } {
  if (room.tall) return { figures: 10, sentences: 4 };
  if (room.full) return { figures: isCrowded ? 4 : 7, sentences: 2 };
  return { figures: isCrowded ? 0 : 2, sentences: 1 };
}

function Differences({ planA, comparison }: { planA: Answer; comparison: PlanComparison }): ReactNode {
  const { verdict = `A: ${answerLine(planA)}.`, changes, results } = comparison;
  const { full, tall } = useRoom();
  const [most, mostResults] = tall ? [4, 5] : [2, 2];
  const shown = changes.length > most ? changes.slice(0, most - 1) : changes;
  const hidden = changes.length - shown.length;
  return (
    <>
      <LiveText text={changes.length > 0 ? verdict : 'Change anything to compare it with A.'} tone="strong" />
      {(full || tall) && <SideBySide figures={[...shown, ...results.slice(0, mostResults)]} />}
      {(full || tall) && hidden > 0 && (
        <Paragraph tone="muted">{`${hidden} more changes in the details.`}</Paragraph>
      )}
    </>
  );
}

/** What the swings of the market mean for a plan, if it has any. */
function riskOf(answer: Answer | undefined, outlook: Outlook | undefined): string[] {
  if (!answer?.volatility) return [];
  return outlook ? outlookSentences(answer, outlook) : [`Modelling ${counted(LIVES, 'future')}…`];
}

/** What matters most about an answer, in as many rows as leave room for the chart. */
export function Overview({ answer, planA, comparison, outlook, outlookA }: Subject): ReactNode {
  const room = useRoom();
  const warning = inflationWarning(answer.projection.plan);
  const [risk, remarks] = [riskOf(answer, outlook), remarksOf(answer)];
  const sentences = planA
    ? [
        ...riskOf(planA, outlookA)
          .slice(0, 1)
          .map((sentence) => `A: ${sentence}`),
        ...[...risk.slice(0, 1), ...remarks].map((sentence) => `B: ${sentence}`),
      ]
    : [...risk, ...remarks];
  const allowance = allowanceIn(room, sentences.length > 0 || warning !== undefined);
  const taken = Number(warning !== undefined || (planA !== undefined && !room.full));
  const shown = sentences.slice(0, Math.max(0, allowance.sentences - taken));
  const hasRoomToWarn = warning && (room.full || room.tall || !comparison);
  return (
    <>
      {planA && comparison ? (
        <Differences planA={planA} comparison={comparison} />
      ) : (
        <Figures figures={keyFiguresOf(answer, allowance.figures)} />
      )}
      {shown.map((sentence) => (
        <Paragraph key={sentence} tone="strong">
          {sentence}
        </Paragraph>
      ))}
      {hasRoomToWarn && (
        <>
          <Paragraph tone="caution">
            {room.large ? warning : 'Withdrawals stay flat as prices rise.'}
          </Paragraph>
          <Buttons of={[bindings.index]} />
        </>
      )}
    </>
  );
}
