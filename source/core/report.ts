import { counted } from '#lib/format.ts';
import type { Model } from './model.ts';
import type { Block } from './statistics.ts';

/** Each tool's tally, by its id. */
export type Tallies = Readonly<Record<string, unknown>>;

/** One tool's part of Stats. */
export interface Section {
  readonly title: string;
  readonly isEmpty: boolean;
  readonly blocks: readonly Block[];
}

/** Journal lines that were passed over, by cause. */
export interface Skipped {
  readonly damaged: number;
  readonly newer: number;
}

/** Everything that the Stats tab shows. */
export interface Report {
  readonly sections: readonly Section[];
  readonly skipped: Skipped;
  /** How much of the journal has been read, from 0 to 1. */
  readonly progress: number;
  readonly isSaving: boolean;
}

/** Tallies of nothing, for every tool that keeps one: fresh ones, or what a reset leaves of `before`. */
export function emptyTallies(models: readonly Model[], before?: Tallies): Tallies {
  return Object.fromEntries(
    models.flatMap(({ id, statistics }) =>
      statistics ? [[id, (before && statistics.afterReset?.(before[id])) ?? statistics.empty()]] : [],
    ),
  );
}

/** The section that each tool supplies. One with nothing to show holds its invitation. */
export function sectionsOf(models: readonly Model[], tallies: Tallies): Section[] {
  return models.flatMap(({ id, statistics }): Section[] => {
    if (!statistics) return [];
    const blocks = statistics.blocks(tallies[id]);
    const isEmpty = blocks.length === 0;
    return [
      {
        title: statistics.title,
        isEmpty,
        blocks: isEmpty ? [{ kind: 'note', text: statistics.invitation }] : blocks,
      },
    ];
  });
}

/** Whether no tool has anything to show. */
export function isBlank({ sections }: Report): boolean {
  return sections.every(({ isEmpty }) => isEmpty);
}

/** Why the statistics cannot be reset, if they cannot. */
export function resetProblem(report: Report): string | undefined {
  if (isBlank(report)) return 'There is nothing to reset.';
  return report.isSaving ? undefined : 'This visit is not being saved, so it cannot reset your statistics.';
}

/** A sentence on skipped lines, or nothing if there are none. */
export function skippedText({ damaged, newer }: Skipped): string | undefined {
  const parts = [
    damaged > 0 && counted(damaged, 'damaged line'),
    newer > 0 && `${counted(newer, 'record')} from a newer version`,
  ];
  return damaged + newer === 0 ? undefined : `Skipped ${parts.filter(Boolean).join(' and ')} in the journal.`;
}
