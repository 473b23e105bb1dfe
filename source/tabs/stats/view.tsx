import { Box } from 'ink';
import type { ReactNode } from 'react';
import { percent } from '../../lib/format.ts';
import { range } from '../../lib/list.ts';
import { isBlank, type Report, type Section, skippedText } from '../../models/stats/report.ts';
import { Column, Columns, Gap, Page } from '../../ui/layout.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useRoom } from '../../ui/room.ts';
import { Paragraph } from '../../ui/text.tsx';
import { SectionPanel } from './section.tsx';

function remarkOn(report: Report): string {
  if (report.progress < 1) return `Reading your history: ${percent(report.progress, 1)}`;
  const remarks = [
    isBlank(report) && 'Nothing here yet. Press Tab and play.',
    !report.isSaving && 'This visit is not being saved.',
    skippedText(report.skipped),
  ];
  return remarks.filter(Boolean).join(' ');
}

function Invitations({ sections }: { readonly sections: readonly Section[] }): ReactNode {
  return (
    <Panel title="Stats" titleNeeds="medium" grow isCentred>
      {sections.map(({ title, blocks: [invitation] }) => (
        <Box key={title} flexDirection="column" flexShrink={0}>
          <Paragraph tone="key" isCentred>
            {title}
          </Paragraph>
          <Paragraph isCentred>{invitation?.kind === 'note' && invitation.text}</Paragraph>
          <Gap needs="medium" />
        </Box>
      ))}
    </Panel>
  );
}

/** The first section has a column to itself, and the others share the rest in turn, so none ever moves. */
function SectionColumns({ sections }: { readonly sections: readonly Section[] }): ReactNode {
  const count = useRoom().wide ? 3 : 2;
  const columnOf = (place: number): number => (place === 0 ? 0 : 1 + ((place - 1) % (count - 1)));
  return (
    <Columns>
      {range(count).map((column) => (
        <Column key={column}>
          {sections.map(
            (section, place) =>
              columnOf(place) === column && <SectionPanel key={section.title} section={section} />,
          )}
        </Column>
      ))}
    </Columns>
  );
}

/** The Stats tab. It knows no tool: each supplies its own section. */
export function StatsView({ lifetime }: { lifetime(): Report }): ReactNode {
  const report = lifetime();
  const remark = remarkOn(report);
  return (
    <Page footer={remark && <Paragraph tone="muted">{remark}</Paragraph>}>
      {isBlank(report) ? (
        <Invitations sections={report.sections} />
      ) : (
        <SectionColumns sections={report.sections} />
      )}
    </Page>
  );
}
