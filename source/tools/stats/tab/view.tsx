import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { isBlank, type Report, type Section, skippedText } from '#core/report.ts';
import { percent } from '#lib/format.ts';
import { Gap, Page } from '#ui/layout.tsx';
import { Links } from '#ui/links.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import type { TabProps } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { pageTitles, type StatsScreen } from './bindings.ts';
import { Groups } from './blocks.tsx';
import { EvenColumns } from './even-columns.tsx';
import { groupsOf, hasPicture, highlightsOf, inColumns } from './groups.ts';

type StatsProps = TabProps<undefined, never, StatsScreen>;

function remarkOn(report: Report): string {
  if (report.progress < 1) return `Reading your history: ${percent(report.progress, 1)}`;
  return [!report.isSaving && 'This visit is not being saved.', skippedText(report.skipped)]
    .filter(Boolean)
    .join(' ');
}

/** The cells between two columns inside a frame. */
const INNER_GAP = 3;

/** Each section has a column in a wide terminal. Otherwise the first has one, and the others share the second. */
const Overview = memo(({ sections }: { readonly sections: readonly Section[] }): ReactNode => {
  const { wide, tall, full, columns: areBeside } = useRoom();
  const columns = wide ? sections.map((section) => [section]) : [sections.slice(0, 1), sections.slice(1)];
  const panels = columns.map((column) => {
    const hasRoomForPicture = full && (column.length === 1 || tall);
    const hasRoomForAnother = wide && tall;
    const pictures = Number(hasRoomForPicture) + Number(hasRoomForAnother);
    return column.map((section) => (
      <Panel
        key={section.title}
        title={section.title}
        grow={section === column.at(-1)}
        isCentred={section.isEmpty}
      >
        <Groups groups={highlightsOf(section, pictures)} />
      </Panel>
    ));
  });
  return <EvenColumns of={panels} gap={full ? 0 : 2} grow={areBeside} />;
});

/** In a tall terminal, the first two pictures stand side by side under the figures, and fill the page. */
const Details = memo(({ section }: { readonly section: Section }): ReactNode => {
  const { wide, tall, columns } = useRoom();
  const groups = groupsOf(section);
  const pictures = tall && columns ? groups.filter(hasPicture).slice(0, 2) : [];
  const rest = groups.filter((group) => !pictures.includes(group));
  const upper = inColumns(rest, wide ? 3 : 2).map((column, place) => <Groups key={place} groups={column} />);
  const lower = pictures.map((group, place) => (
    <Groups key={place} groups={[group]} growing={['trend', 'chart']} />
  ));
  return (
    <Panel title={section.title} titleNeeds="medium" grow>
      <EvenColumns of={upper} gap={INNER_GAP} grow={lower.length === 0} />
      {lower.length > 0 && (
        <>
          <Gap />
          <EvenColumns of={lower} gap={INNER_GAP} grow />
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
