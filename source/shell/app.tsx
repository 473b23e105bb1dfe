import { Box, type DOMElement } from 'ink';
import { Fragment, type ReactNode, useCallback, useContext, useMemo } from 'react';
import { at } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { type Binding, type Control, ControlsContext } from '#ui/binding.ts';
import { Clickable } from '#ui/clickable.tsx';
import { EditorContext } from '#ui/field.tsx';
import { setUndrawn } from '#ui/ink-internals.ts';
import type { BoxRef } from '#ui/measure.ts';
import { DisplayContext, type Graphics, roomIn } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { GLOBAL_BINDINGS } from './bindings.ts';
import { KeyBar } from './key-bar.tsx';
import type { LayerStack, OpenLayer } from './layers.tsx';
import { LEAST_SIZE } from './state.ts';
import { StatusLine } from './status-line.tsx';
import type { Store } from './store.ts';
import { TabBar } from './tab-bar.tsx';

/** Says what size is needed, in whatever room there is. */
function TooSmall({ size }: { readonly size: Size }): ReactNode {
  return (
    <Box {...size} flexDirection="column" justifyContent="center">
      <ScrollView minHeight="content" hasInnerScrollbar>
        <Paragraph tone="strong" isCentred>{`Needs ${LEAST_SIZE.width}x${LEAST_SIZE.height}`}</Paragraph>
        <Paragraph isCentred>{`Too small at ${size.width}x${size.height}`}</Paragraph>
        <Paragraph tone="muted" isCentred>
          q quits
        </Paragraph>
      </ScrollView>
    </Box>
  );
}

interface AppProps {
  readonly store: Store;
  readonly stack: LayerStack;
  readonly graphics: Graphics;
  /** Is set to the box of the layer that takes keys. */
  readonly topLayer: BoxRef;
}

function LayerView({
  layer,
  box,
}: {
  readonly layer: OpenLayer;
  readonly box: BoxRef | undefined;
}): ReactNode {
  const editor = useContext(EditorContext);
  // A layer that is covered is not drawn, but stays laid out, so that it keeps its place and is quick to come back.
  const ref = useCallback(
    (node: DOMElement | null) => {
      if (node) setUndrawn(node, !box);
      if (box) box.current = node;
    },
    [box],
  );
  return (
    <Box ref={ref} flexDirection="column" flexGrow={1} flexBasis={0}>
      <EditorContext value={box ? editor : { ...editor, editing: undefined }}>
        <ControlsContext value={layer.controls}>{layer.view()}</ControlsContext>
      </EditorContext>
    </Box>
  );
}

/** The whole screen: the tab bar, the stack of layers, the status line and the key bar. */
export function App({
  store,
  stack: { layers, top, globalControls },
  graphics,
  topLayer,
}: AppProps): ReactNode {
  const { shell } = store;
  const { size } = shell;
  const display = useMemo(() => ({ room: roomIn(size), ...graphics }), [size, graphics]);
  if (!top) return <TooSmall size={size} />;

  const controlsFor = (...bindings: Binding[]): Control[] =>
    globalControls.filter(({ binding }) => bindings.includes(binding));
  const { close, nextTab, menu, help, quit } = GLOBAL_BINDINGS;
  const isTyping = top.field?.takesEveryCharacter === true;
  const views = layers.map((layer) => (
    <LayerView key="layer" layer={layer} box={layer === top ? topLayer : undefined} />
  ));
  return (
    <DisplayContext value={display}>
      <Box flexDirection="column" flexShrink={0} {...size}>
        <TabBar store={store} exit={at(controlsFor(quit), 0)} isTyping={isTyping} />
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Fragment key={shell.active.id}>{views[0]}</Fragment>
          {views.slice(1).map((view, depth) => (
            // A click beside a layer closes it, and never reaches what it covers.
            <Clickable
              key={depth}
              position="absolute"
              width="100%"
              height="100%"
              flexDirection="column"
              onClick={controlsFor(close)[0]?.click}
            >
              {view}
            </Clickable>
          ))}
        </Box>
        <StatusLine store={store} />
        <KeyBar
          local={[...controlsFor(close), ...top.controls.filter(({ binding }) => binding.isHinted)]}
          global={isTyping ? [] : controlsFor(...(display.room.columns ? [nextTab] : []), menu, help)}
          width={size.width}
        />
      </Box>
    </DisplayContext>
  );
}
