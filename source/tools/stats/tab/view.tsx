import { Box, type DOMElement } from 'ink';
import { memo, type ReactNode, useRef } from 'react';
import { isBlank, type Report, type Section, skippedText } from '#core/report.ts';
import { percent } from '#lib/format.ts';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Links } from '#ui/links.tsx';
import { useBoxMetrics } from '#ui/measure.ts';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import type { TabProps } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { pageTitles, type StatsScreen } from './bindings.ts';
import { Groups } from './blocks.tsx';
import { groupsOf, hasPicture, highlightsOf, inColumns } from './groups.ts';

type StatsProps = TabProps<undefined, never, StatsScreen>;

function remarkOn(report: Report): string {
  if (report.progress < 1) return `Reading your history: ${percent(report.progress, 1)}`;
  return [!report.isSaving && 'This visit is not being saved.', skippedText(report.skipped)]
    .filter(Boolean)
    .join(' ');
}

/** Each section has a column in a wide terminal. Otherwise the first has one, and the others share the second. */
const Overview = memo(({ sections }: { readonly sections: readonly Section[] }): ReactNode => {
  const { wide, tall, full, columns: areBeside } = useRoom();
  const columns = wide ? sections.map((section) => [section]) : [sections.slice(0, 1), sections.slice(1)];
  // Yoga rounds text outwards, and in a middle column whose width is a fraction that runs into the frame.
  const box = useRef<DOMElement>(null);
  const share = Math.floor(useBoxMetrics(box).width / columns.length) - Number(!full);
  const widthOf = (place: number): number | undefined =>
    wide && share > 0 && place < columns.length - 1 ? share : undefined;
  return (
    <Box ref={box} flexDirection="column" flexGrow={1} flexShrink={0}>
      <Columns grow={areBeside}>
        {columns.map((column, place) => {
          const pictures = Number(full && (column.length === 1 || tall)) + Number(wide && tall);
          return (
            <Column key={place} width={widthOf(place)}>
              {column.map((section) => (
                <Panel
                  key={section.title}
                  title={section.title}
                  grow={section === column.at(-1)}
                  isCentred={section.isEmpty}
                >
                  <Groups groups={highlightsOf(section, pictures)} />
                </Panel>
              ))}
            </Column>
          );
        })}
      </Columns>
    </Box>
  );
});

/** In a tall terminal, the first two pictures stand side by side under the figures, and fill the page. */
const Details = memo(({ section }: { readonly section: Section }): ReactNode => {
  const { wide, tall, columns } = useRoom();
  const groups = groupsOf(section);
  const pictures = tall && columns ? groups.filter(hasPicture).slice(0, 2) : [];
  const rest = groups.filter((group) => !pictures.includes(group));
  return (
    <Panel title={section.title} titleNeeds="medium" grow>
      <Columns gap={3} grow={pictures.length === 0}>
        {inColumns(rest, wide ? 3 : 2).map((column, place) => (
          <Column key={place}>
            <Groups groups={column} />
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
      {section ? <Details section={section} /> : <Overview sections={sections} />}
    </Page>
  );
});

/** The Stats tab. It knows no tool: each supplies its own section. */
export function StatsView({ statistics, screen, send }: StatsProps): ReactNode {
  return <Pages report={statistics()} page={screen.page} send={send} />;
}
