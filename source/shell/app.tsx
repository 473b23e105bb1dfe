import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Control, ControlsContext } from '../ui/controls.ts';
import type { Controls } from './bind.ts';
import { Help } from './help.tsx';
import { helpPageOf } from './help-page.ts';
import { KeyBar } from './key-bar.tsx';
import { bodyOf, hasStrip, isTooSmall } from './state.ts';
import type { Store } from './store.ts';
import { Strip, Warning } from './strip.tsx';
import { TabBar } from './tab-bar.tsx';
import { TooSmall } from './too-small.tsx';

function hinted(controls: readonly Control[]): Control[] {
  return controls.filter(({ isHinted }) => isHinted);
}

/** The whole screen: the tab bar, a tab or its help, the strip and the key bar. */
export function App({ store, controls }: { readonly store: Store; readonly controls: Controls }): ReactNode {
  const { shell } = store;
  const { active, size, help, notice } = shell;
  if (isTooSmall(size)) return <TooSmall size={size} />;

  const [body, state] = [bodyOf(size), store.stateOf(active)];
  const named = (...ids: string[]): Control[] => controls.shell.filter(({ id }) => ids.includes(id));
  const page = help === undefined ? undefined : helpPageOf(active, state, controls, body);
  const local = page
    ? named('close-help', page.rows.length > page.room ? 'scroll-help' : '')
    : hinted(controls.tab);
  const keyBar = <KeyBar local={local} global={hinted(controls.shell)} width={size.width} />;
  const trouble = store.session.journal.warning ?? shell.bulletin;
  const warning = trouble && (
    <Warning text={trouble} width={size.width} help={hasStrip(size) ? undefined : named('help')[0]} />
  );

  return (
    <Box flexDirection="column" flexShrink={0} {...size}>
      <TabBar
        shell={shell}
        show={(tab) => store.update({ type: 'show', tab })}
        exit={() => named('quit')[0]?.run()}
      />
      {page ? (
        <Help
          title={active.title}
          page={page}
          scroll={help ?? 0}
          size={body}
          close={() => named('close-help')[0]?.run()}
        />
      ) : (
        <ControlsContext value={controls.tab}>
          <active.View
            state={state}
            size={body}
            notice={notice}
            dispatch={(action) => store.dispatch(action)}
          />
        </ControlsContext>
      )}
      {hasStrip(size) && (warning || <Strip store={store} />)}
      {(!hasStrip(size) && warning) || keyBar}
    </Box>
  );
}
