import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { isBlank, type Report, type Section, skippedText } from '#core/report.ts';
import { percent } from '#lib/format.ts';
import { range } from '#lib/list.ts';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Links } from '#ui/links.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import type { TabProps } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { pageTitles, type StatsScreen } from './bindings.ts';
import { Groups } from './blocks.tsx';
import { groupsOf, highlightsOf, inColumns, splitPictures } from './groups.ts';

type StatsProps = TabProps<undefined, never, StatsScreen>;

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
const Overview = memo(({ sections }: { readonly sections: readonly Section[] }): ReactNode => {
  const { wide, tall, full } = useRoom();
  const count = wide ? 3 : 2;
  const columnOf = (place: number): number => (place === 0 ? 0 : 1 + ((place - 1) % (count - 1)));
  const hasTrend = (place: number): boolean => full && (place === 0 || wide || tall);
  return (
    <Columns>
      {range(count).map((column) => (
        <Column key={column}>
          {sections.map(
            (section, place) =>
              columnOf(place) === column && (
                <Panel
                  key={section.title}
                  title={section.title}
                  grow={sections.findLastIndex((_, other) => columnOf(other) === column) === place}
                >
                  <Groups groups={highlightsOf(section, Number(hasTrend(place)) + Number(wide && tall))} />
                </Panel>
              ),
          )}
        </Column>
      ))}
    </Columns>
  );
});

/** In a tall terminal, the pictures stand side by side under the figures, and fill the page. */
const Details = memo(({ section }: { readonly section: Section }): ReactNode => {
  const { wide, tall, columns } = useRoom();
  const { pictures, rest } =
    tall && columns ? splitPictures(section) : { pictures: [], rest: groupsOf(section) };
  return (
    <Panel title={section.title} titleNeeds="medium" grow>
      <Columns gap={3} grow={pictures.length === 0}>
        {inColumns(rest, wide ? 3 : 2).map((groups, column) => (
          <Column key={column}>
            <Groups groups={groups} />
          </Column>
        ))}
      </Columns>
      {pictures.length > 0 && (
        <>
          <Gap />
          <Columns gap={3}>
            {pictures.map((group, column) => (
              <Column key={column}>
                <Groups groups={[group]} growing={['trend', 'chart']} />
              </Column>
            ))}
          </Columns>
        </>
      )}
    </Panel>
  );
});

interface PagesProps {
  readonly report: Report;
  readonly page: number;
  readonly send: StatsProps['send'];
}

function PageLinks({ report, page: current, send }: PagesProps): ReactNode {
  const links = pageTitles(report).map((title, page) => ({
    text: page === current ? paint.focus(`[${title}]`) : ` ${title} `,
    meaning: title,
    onClick: () => send({ screen: { page } }),
  }));
  return (
    <Box flexShrink={0} justifyContent="center">
      <Links of={links} />
    </Box>
  );
}

const Pages = memo((props: PagesProps): ReactNode => {
  const { report, page } = props;
  const { sections } = report;
  const section = sections[page - 1];
  const footer = (
    <>
      {!isBlank(report) && <PageLinks {...props} />}
      <Paragraph tone="muted" isCentred>
        {remarkOn(report)}
      </Paragraph>
    </>
  );
  return (
    <Page key={page} footer={footer}>
      {isBlank(report) ? (
        <Invitations sections={sections} />
      ) : section ? (
        <Details section={section} />
      ) : (
        <Overview sections={sections} />
      )}
    </Page>
  );
});

/** The Stats tab. It knows no tool: each supplies its own section. */
export function StatsView({ lifetime, screen, send }: StatsProps): ReactNode {
  return <Pages report={lifetime()} page={screen.page} send={send} />;
}
