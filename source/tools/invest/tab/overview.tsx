import type { ReactNode } from 'react';
import { counted } from '#lib/format.ts';
import { Buttons } from '#ui/buttons.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { type Room, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import type { PlanComparison } from '../model/compare.ts';
import { keyFiguresOf } from '../model/describe.ts';
import { LIVES } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { bindings } from './bindings.ts';
import { Figures } from './figures.tsx';
import type { Subject } from './pages.tsx';
import { SideBySide } from './side-by-side.tsx';

/** How many figures and sentences stand above the chart. The details have them all. */
function allowanceIn(room: Room, isCrowded: boolean): { figures: number; sentences: number } {
  if (room.tall) return { figures: 10, sentences: 4 };
  if (room.full) return { figures: isCrowded ? 4 : 7, sentences: 2 };
  return { figures: isCrowded ? 0 : 2, sentences: 1 };
}

function Differences({
  comparison,
  comparedRisk,
}: Subject & { readonly comparison: PlanComparison }): ReactNode {
  const { verdict, changes, results } = comparison;
  const { columns, medium, full, tall } = useRoom();
  const most = tall ? 4 : full ? 2 : Number(columns || medium);
  const shown = changes.length > most ? changes.slice(0, Math.max(0, most - 1)) : changes;
  const hidden = changes.length - shown.length;
  const outcomes = tall
    ? [...results, ...comparedRisk.slice(0, 2)]
    : [
        ...results.slice(0, 1),
        ...comparedRisk.slice(0, 1),
        ...results.slice(1).filter(({ label }) => label === 'Paid in'),
      ];
  return (
    <>
      <LiveText text={changes.length > 0 ? verdict : 'Change anything to compare it with A.'} tone="strong" />
      <SideBySide figures={full || tall ? [...shown, ...outcomes] : shown} />
      {hidden > 0 && (
        <Paragraph tone="muted">{`${counted(hidden, shown.length > 0 ? 'more change' : 'change')} in the details.`}</Paragraph>
      )}
    </>
  );
}

/** What matters most about an answer, in as many rows as leave room for the chart. */
export function Overview(subject: Subject): ReactNode {
  const { answer, comparison, outlook } = subject;
  const room = useRoom();
  const warning = inflationWarning(answer.projection.plan);
  const risk = outlook ? outlookSentences(answer, outlook) : [`Modelling ${counted(LIVES, 'future')}…`];
  const sentences = [
    ...(answer.volatility && !comparison ? risk : []),
    ...remarksOf(answer).map((remark) => (comparison ? `B: ${remark}` : remark)),
  ];
  const allowance = allowanceIn(room, sentences.length > 0 || warning !== undefined);
  const taken = Number(warning !== undefined) + Number(comparison !== undefined);
  const shown = sentences.slice(0, Math.max(0, allowance.sentences - taken));
  const hasRoomToWarn = warning && (room.full || room.tall || !comparison);
  return (
    <>
      {comparison ? (
        <Differences {...subject} comparison={comparison} />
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
