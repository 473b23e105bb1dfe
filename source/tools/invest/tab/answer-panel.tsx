import { memo, type ReactNode, useMemo } from 'react';
import { counted } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import { hasOutflow, hasRisk } from '../model/engine/plan.ts';
import { QUESTIONS } from '../model/form/questions.ts';
import { type Outlook, outlookOf } from '../model/risk/outlook.ts';
import { FUTURES } from '../model/risk/swings.ts';
import type { Answer } from '../model/solve/answer.ts';
import { NO_FORECAST, outlookSentences } from '../model/words/chances.ts';
import { comparisonOf } from '../model/words/compare.ts';
import { keyFiguresOf } from '../model/words/details.ts';
import { abridged, ageText, termText } from '../model/words/figures.ts';
import { askedRunOut, headlineOf, isRetirement, lineOf } from '../model/words/headline.ts';
import { inflationWarning, remarksOf } from '../model/words/remarks.ts';
import { sharedConfidence } from '../model/words/verdict.ts';
import { briefVoiceOf, IN_FULL } from '../model/words/voice.ts';
import type { ChartSubject } from './chart-spec.ts';
import {
  BalanceChart,
  BigHeadline,
  Details,
  Figures,
  HeadlineText,
  Schedule,
  SideBySide,
  type Subject,
} from './pages.tsx';
import type { InvestPage } from './screen.ts';

/** How many figures and sentences stand above the chart. The details have them all. */
function allowanceIn(room: Room, isCrowded: boolean): { figures: number; sentences: number } {
  if (room.tall) return { figures: 10, sentences: 4 };
  if (room.full) return { figures: isCrowded ? 4 : 7, sentences: 2 };
  return { figures: isCrowded ? 0 : 2, sentences: 1 };
}

function Sentences({ of }: { readonly of: readonly string[] }): ReactNode {
  return [...new Set(of)].map((sentence) => (
    <Paragraph key={sentence} tone={sentence === NO_FORECAST ? 'muted' : 'plain'}>
      {sentence}
    </Paragraph>
  ));
}

/** What a person might take for granted of a plan, and should not. */
function cautionsOf({ plan }: Answer): string[] {
  if (inflationWarning(plan)) return ['Spending stays flat while prices rise.'];
  // History's returns are after inflation already.
  const ignoresPrices = plan.age && hasOutflow(plan) && plan.inflation.isZero() && !plan.history;
  return ignoresPrices ? ['This counts no inflation yet.'] : [];
}

/** What is said of a plan with risk, the most pressing first. However little room there is, history says whose it is. */
function riskSentences({ answer, outlook }: Subject, remarks: readonly string[], room: Room): string[] {
  const { history } = answer.plan;
  if (!outlook) return [history ? 'Replaying history…' : `Modelling ${counted(FUTURES, 'future')}…`];
  const findings = outlookSentences(answer, outlook, briefVoiceOf(answer));
  if (room.tall) return [...findings, ...remarks].slice(0, 6);
  if (!history) return [...remarks.slice(0, 1), ...findings].slice(0, allowanceIn(room, true).sentences);
  return room.full
    ? [...findings.slice(0, findings.indexOf(NO_FORECAST) + 1), ...remarks.slice(0, 1)]
    : [NO_FORECAST];
}

/** What matters most about an answer, in as many rows as leave room for the chart. */
function Overview(subject: Subject): ReactNode {
  const { answer } = subject;
  const room = useRoom();
  const remarks = [...cautionsOf(answer), ...remarksOf(answer, briefVoiceOf(answer))];
  if (hasRisk(answer.plan)) return <Sentences of={riskSentences(subject, remarks, room)} />;
  const allowance = allowanceIn(room, remarks.length > 0);
  return (
    <>
      <Figures figures={keyFiguresOf(answer, allowance.figures)} />
      <Sentences of={remarks.slice(0, allowance.sentences)} />
    </>
  );
}

/** How plan B differs from plan A: first in its answer, and then in its figures. */
function Differences({ answer, planA, outlook, outlookA }: Subject & { readonly planA: Answer }): ReactNode {
  const { full, tall } = useRoom();
  const voice = briefVoiceOf(answer);
  const { verdict, changes, results } = useMemo(
    () => comparisonOf(planA, answer, briefVoiceOf(answer)),
    [planA, answer],
  );
  const areRisky = [planA, answer].some(({ plan }) => hasRisk(plan));
  // Two chances are the answers themselves, so they come before a verdict that leaves risk out.
  const saysBoth = !verdict || (areRisky && !sharedConfidence(planA, answer)) || changes.length === 0;
  const answers = [
    `A: ${lineOf(headlineOf(planA, outlookA, voice))}.`,
    `B: ${lineOf(headlineOf(answer, outlook, voice))}.`,
  ];
  const mostIfFull = saysBoth ? 2 : 4;
  const mostIfShort = full ? mostIfFull : 0;
  const most = tall ? 9 : mostIfShort;
  const shownChanges = changes.slice(0, saysBoth ? most : Math.max(0, most - 1));
  const rows = [...shownChanges, ...(areRisky ? [] : results.slice(0, tall ? 5 : 2))].slice(0, most);
  const hasHistory = [planA, answer].some(({ plan }) => plan.history);
  return (
    <>
      {changes.length === 0 && <HeadlineText headline={headlineOf(answer, outlook, voice)} />}
      {changes.length === 0 && <LiveText text="Change anything to compare it with A." tone="strong" />}
      {changes.length > 0 &&
        (saysBoth ? <Sentences of={answers} /> : <LiveText text={verdict} tone="strong" />)}
      <SideBySide figures={rows} />
      {most > 0 && changes.length > shownChanges.length && (
        <Paragraph tone="muted">More changes are in the details.</Paragraph>
      )}
      {hasHistory && <Sentences of={[NO_FORECAST]} />}
    </>
  );
}

type AnswerPanelProps = Omit<ChartSubject, 'outlook'> & { readonly page: InvestPage };

function endText({ plan, end }: Answer): string {
  return plan.age ? `at ${ageText(plan.age, end.years)}` : `in ${termText(end.years)}`;
}

function spanText({ plan, end }: Answer): string {
  return plan.age ? `to age ${ageText(plan.age, end.years)}` : `over ${termText(end.years)}`;
}

function titleOf({ answer, planA }: Subject): string {
  if (isRetirement(answer)) return QUESTIONS.retire.label;
  if (answer.goal?.unknown === 'years' || (!planA && !hasRisk(answer.plan) && askedRunOut(answer)))
    return 'How long';
  const own = endText(answer);
  const ofA = endText(planA ?? answer);
  if (own !== ofA) return abridged(`A ${ofA}, B ${own}`);
  const isAboutWholePlan = answer.goal !== undefined || hasRisk(answer.plan);
  return capitalize(isAboutWholePlan ? spanText(answer) : own);
}

function useOutlook(answer: Answer | undefined): Outlook | undefined {
  const isWanted = answer !== undefined && hasRisk(answer.plan);
  return useTask(isWanted ? answer : undefined, function* () {
    return answer && (yield* outlookOf(answer));
  }).result;
}

/** The answer with its chart, its table or its details. */
export const AnswerPanel = memo(({ answer, planA, inTodaysMoney, page }: AnswerPanelProps): ReactNode => {
  const room = useRoom();
  const outlook = useOutlook(answer);
  const outlookA = useOutlook(planA);
  const subject = { answer, planA, outlook, outlookA, inTodaysMoney };
  const headline = headlineOf(answer, outlook, page === 'chart' ? briefVoiceOf(answer) : IN_FULL);
  const isComparing = page === 'chart' && planA !== undefined;
  const hasRoomToChart = room.medium || room.columns || room.tall;
  return (
    <Panel title={titleOf(subject)} note={planA && !isComparing ? 'Plan B' : undefined} grow>
      {!isComparing && (
        <Roomy needs="large">
          <Gap />
          <BigHeadline headline={headline} />
        </Roomy>
      )}
      {!isComparing && <HeadlineText headline={headline} />}
      {isComparing && <Differences {...subject} planA={planA} />}
      {page === 'chart' && !isComparing && <Overview {...subject} />}
      {page === 'chart' && hasRoomToChart && <BalanceChart {...subject} minHeight={room.full ? 5 : 3} />}
      {page === 'table' && <Schedule {...subject} />}
      {page === 'details' && <Details {...subject} />}
    </Panel>
  );
});
